//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    let grads = loss.backward();
    let gradient = x.grad(&grads).unwrap();
    // Check
    assert_eq!(gradient.into_scalar::<f32>(), 6.0);
}
