//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[0.1, 0.7, 0.2]], &device);
    let indices = scores.argtopk(2, 1);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[0.1, 0.7, 0.2]], &device);
    let (values, indices) = scores.topk_with_indices(2, 1);
    // Check
    assert_eq!(indices.into_data().iter::<i64>().collect::<Vec<_>>(), [1, 2]);
}
