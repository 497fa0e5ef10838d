//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let weight = Tensor::<1>::from_floats([4.0], &device).require_grad();
    let halved = (weight * 0.5).require_grad();
    let grads = halved.clone().square().backward();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let weight = Tensor::<1>::from_floats([4.0], &device).require_grad();
    let halved = (weight * 0.5).detach().require_grad();
    let grads = halved.clone().square().backward();
    // Check
    assert_eq!(halved.grad(&grads).unwrap().into_scalar::<f32>(), 4.0);
}
