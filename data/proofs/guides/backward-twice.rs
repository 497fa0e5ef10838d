//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let hidden = x.clone().square();
    let loss_a = hidden.clone().sum();
    let loss_b = (hidden * 2.0).sum();
    let grads_a = loss_a.backward();
    let grads_b = loss_b.backward();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let x = Tensor::<1>::from_floats([3.0], &device).require_grad();
    let hidden = x.clone().square();
    let loss_a = hidden.clone().sum();
    let loss_b = (hidden * 2.0).sum();
    let grads = (loss_a + loss_b).backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_scalar::<f32>(), 18.0);
}
