//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([1.0, 2.0]);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([1.0, 2.0], &device);
    // Check
    assert_eq!(x.device(), device);
}
