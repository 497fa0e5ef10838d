//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_data([0.1, 0.2], &device);
    let kept = scores.slice(s![2..]);
    let best = kept.max();
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_data([0.1, 0.2], &device);
    let kept = scores.slice(s![2..]);
    let best = (kept.shape().num_elements() > 0).then(|| kept.max());
    // Check
    assert!(best.is_none());
}
