//! burn: >=0.19, <0.22
//! solution: 2

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Blocks this large go back to the system when they are freed.
/// Gives the megabytes that a forward pass through 6 activations of 36 MB holds, and a gradient.
fn measure<B: AutodiffBackend>(device: &B::Device) -> (f64, f32) {
    let x = Tensor::<B, 1>::ones([9 << 20], device).require_grad();
    let start = resident_megabytes();
    let y = (0..6).fold(x.clone(), |y, _| y.abs());
    let held = resident_megabytes() - start;
    (held, x.grad(&y.sum().backward()).unwrap().max().into_scalar().elem())
}

pub fn after() {
    use burn::backend::autodiff::checkpoint::strategy::BalancedCheckpointing;
    use burn::backend::{Autodiff, NdArray};

    type B = Autodiff<NdArray, BalancedCheckpointing>;
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let batch = Tensor::<B, 2>::ones([8, 4], &device);
    let grads = model.forward(batch).tanh().mean().backward();
    // Check
    assert!(model.weight.grad(&grads).is_some());
    let (held, gradient) = measure::<B>(&device);
    let (plain_held, plain_gradient) = measure::<Autodiff<NdArray>>(&device);
    assert!(plain_held > 150.0 && held < plain_held / 2.0, "{held} against {plain_held}");
    assert_eq!(gradient, plain_gradient);
}
