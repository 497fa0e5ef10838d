//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let mask = Tensor::<B, 1, Bool>::from_data([true, false, true], &device);
    let count = mask.sum();
}

pub fn after() {
    let device = Default::default();
    let mask = Tensor::<B, 1, Bool>::from_data([true, false, true], &device);
    let count = mask.int().sum();
    // Check
    assert_eq!(count.into_scalar(), 2);
}
