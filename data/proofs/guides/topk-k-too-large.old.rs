//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 3.0, 2.0]], &device);
    let [_, classes] = scores.dims();
    let best = scores.topk(5, 1);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 3.0, 2.0]], &device);
    let [_, classes] = scores.dims();
    let (best, _) = scores.topk_with_indices(classes.min(5), 1);
    // Check
    assert_eq!(best.into_data().to_vec::<f32>().unwrap(), [3.0, 2.0, 1.0]);
}
