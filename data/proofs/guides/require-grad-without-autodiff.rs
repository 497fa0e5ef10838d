//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let grads = x.clone().square().backward();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let grads = x.clone().square().backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_scalar::<f32>(), 6.0);
}
