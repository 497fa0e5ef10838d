//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0, 4.0], &device);
    let [count] = x.dims();
    let mean = x.sum() / count;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0, 4.0], &device);
    let [count] = x.dims();
    let mean = x.sum() / count as f32;
    // Check
    assert_eq!(mean.into_scalar(), 3.0);
}
