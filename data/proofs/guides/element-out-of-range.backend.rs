//! burn: >=0.19, <0.21
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

pub fn before() {
    type B = NdArray<f32, i32>;
    let device = Default::default();
    let x = Tensor::<B, 1, Int>::from_data([1_700_000_000_000_i64], &device);
}

pub fn after() {
    type B = NdArray<f32, i64>;
    let device = Default::default();
    let x = Tensor::<B, 1, Int>::from_data([1_700_000_000_000_i64], &device);
    // Check
    assert_eq!(x.into_scalar(), 1_700_000_000_000);
}
