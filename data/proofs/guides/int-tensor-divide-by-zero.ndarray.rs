//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([1, 2], &device);
    let scaled = counts.float() / 0.5;
    // Check
    assert_eq!(scaled.into_data().to_vec::<f32>().unwrap(), [2.0, 4.0]);
}
