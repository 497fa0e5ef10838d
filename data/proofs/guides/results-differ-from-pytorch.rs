//! burn: >=0.22

use burn::nn::BatchNormConfig;
use burn::prelude::*;

pub fn after() {
    let device = Device::flex().autodiff();
    let model = BatchNormConfig::new(1).init(&device);
    let input = Tensor::<2>::from_floats([[1.0], [3.0]], &device);
    let output = model.valid().forward(input.clone().inner()); // as after PyTorch's eval()
    // Check
    // A fresh layer's running statistics change nothing, but the batch's own would centre it.
    assert!((output.mean().into_scalar::<f32>() - 2.0).abs() < 1e-3);
    assert!(model.forward(input).mean().into_scalar::<f32>().abs() < 1e-3);
}
