//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let losses = Tensor::<B, 1>::from_data([1.0, 3.0], &device);
    let mean: f32 = losses.mean();
}

pub fn after() {
    let device = Default::default();
    let losses = Tensor::<B, 1>::from_data([1.0, 3.0], &device);
    let mean: f32 = losses.mean().into_scalar().elem::<f32>();
    // Check
    assert_eq!(mean, 2.0);
}
