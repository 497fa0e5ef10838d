//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let loss = Tensor::<B, 1>::from_data([1.0, 3.0], &device).mean();
    let value = loss.item();
}

pub fn after() {
    let device = Default::default();
    let loss = Tensor::<B, 1>::from_data([1.0, 3.0], &device).mean();
    let value = loss.into_scalar().elem::<f32>();
    // Check
    assert_eq!(value, 2.0);
}
