//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let losses = Tensor::<B, 1>::from_floats([0.5, 1.0, 1.5], &device);
    let loss: f32 = losses.into_scalar();
}

pub fn after() {
    let device = Default::default();
    let losses = Tensor::<B, 1>::from_floats([0.5, 1.0, 1.5], &device);
    let loss: f32 = losses.mean().into_scalar();
    // Check
    assert_eq!(loss, 1.0);
}
