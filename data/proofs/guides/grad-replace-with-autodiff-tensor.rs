//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::ones([2], &device).require_grad();
    let mut grads = x.clone().sum().backward();
    let masked = x.grad(&grads).unwrap() * Tensor::from_floats([1.0, 0.0], &device);
    x.grad_replace(&mut grads, masked);
}

pub fn after() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::ones([2], &device).require_grad();
    let mut grads = x.clone().sum().backward();
    let masked = x.grad(&grads).unwrap() * Tensor::from_floats([1.0, 0.0], &device);
    x.grad_replace(&mut grads, masked.inner());
    // Check
    assert_eq!(x.grad(&grads).unwrap().sum().into_scalar::<f32>(), 1.0);
}
