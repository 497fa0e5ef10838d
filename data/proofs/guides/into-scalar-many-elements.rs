//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let losses = Tensor::<1>::from_floats([0.5, 1.0, 1.5], &device);
    let loss: f32 = losses.into_scalar();
}

pub fn after() {
    let device = Device::flex();
    let losses = Tensor::<1>::from_floats([0.5, 1.0, 1.5], &device);
    let loss: f32 = losses.mean().into_scalar();
    // Check
    assert_eq!(loss, 1.0);
}
