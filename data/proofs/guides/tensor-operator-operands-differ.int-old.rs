//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([0.5, 2.0], &device);
    let counts = Tensor::<B, 1, Int>::from_data([2, 3], &device);
    let totals = x * counts;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([0.5, 2.0], &device);
    let counts = Tensor::<B, 1, Int>::from_data([2, 3], &device);
    let totals = x * counts.float();
    // Check
    assert_eq!(totals.into_data().to_vec::<f32>().unwrap(), [1.0, 6.0]);
}
