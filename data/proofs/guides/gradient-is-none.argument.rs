//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    loss.backward();
    let gradient = x.grad();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    let grads = loss.backward();
    let gradient = x.grad(&grads);
    // Check
    assert_eq!(gradient.unwrap().into_scalar::<f32>(), 6.0);
}
