//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([4, 9], &device);
    let roots = counts.sqrt();
}

pub fn after() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([4, 9], &device);
    let roots = counts.float().sqrt();
    // Check
    assert_eq!(roots.into_data().to_vec::<f32>().unwrap(), [2.0, 3.0]);
}
