//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff().gradient_checkpointing();
    let weight = Tensor::<1>::ones([2], &device).require_grad();
    let input = Tensor::<1>::ones([2], &Device::flex().autodiff());
    let grads = (weight.clone() * input).sum().backward();
}

pub fn after() {
    let device = Device::flex().autodiff().gradient_checkpointing();
    let weight = Tensor::<1>::ones([2], &device).require_grad();
    let input = Tensor::<1>::ones([2], &device);
    let grads = (weight.clone() * input).sum().backward();
    // Check
    assert_eq!(weight.grad(&grads).unwrap().sum().into_scalar::<f32>(), 2.0);
}
