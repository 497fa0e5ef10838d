//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let mut total = Tensor::<B, 1>::zeros([1], &device);
    let loss = Tensor::<B, 1>::from_data([2.0], &device);
    total += loss;
}

pub fn after() {
    let device = Default::default();
    let mut total = Tensor::<B, 1>::zeros([1], &device);
    let loss = Tensor::<B, 1>::from_data([2.0], &device);
    total = total + loss;
    // Check
    assert_eq!(total.into_scalar(), 2.0);
}
