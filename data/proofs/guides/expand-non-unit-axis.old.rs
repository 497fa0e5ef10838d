//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let row_weights = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let weights = row_weights.expand([2, 3]);
}

pub fn after() {
    let device = Default::default();
    let row_weights = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let weights = row_weights.unsqueeze_dim::<2>(1).expand([2, 3]);
    // Check
    assert_eq!(weights.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0, 1.0, 2.0, 2.0, 2.0]);
}
