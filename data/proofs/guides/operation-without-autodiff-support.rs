//! burn: >=0.21, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_floats([1.0, 3.0, 2.0], &device);
    let best = scores.topk(2, 0);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_floats([1.0, 3.0, 2.0], &device);
    let best = scores.topk_with_indices(2, 0).0;
    // Check
    assert_eq!(best.into_data().to_vec::<f32>().unwrap(), [3.0, 2.0]);
}
