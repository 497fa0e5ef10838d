//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn after() {
    use burn::nn::{Initializer, Linear, LinearConfig};

    #[derive(Module, Debug)]
    struct Lora<B: Backend> {
        base: Linear<B>,
        down: Linear<B>,
        up: Linear<B>,
    }

    let device = Default::default();
    let (rank, alpha) = (4, 8.0);
    let base = LinearConfig::new(16, 16).init(&device).no_grad(); // your pretrained layer
    let down = LinearConfig::new(16, rank).with_bias(false).init(&device);
    let up = LinearConfig::new(rank, 16).with_bias(false).with_initializer(Initializer::Zeros);
    let lora = Lora::<B> { base, down, up: up.init(&device) };

    let x = Tensor::<B, 2>::ones([2, 16], &device);
    let update = lora.up.forward(lora.down.forward(x.clone())) * (alpha / rank as f64);
    let output = lora.base.forward(x.clone()) + update;
    // Check
    assert_eq!(output.to_data(), lora.base.forward(x).into_data());
    let grads = output.sum().backward();
    assert!(lora.base.weight.grad(&grads).is_none());
    assert!(lora.up.weight.grad(&grads).unwrap().abs().sum().into_scalar() > 0.0);
}
