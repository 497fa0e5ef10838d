//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let totals = scores.sum_dim(2);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let totals = scores.sum_dim(1);
    // Check
    assert_eq!(totals.into_data().to_vec::<f32>().unwrap(), [3.0, 7.0]);
}
