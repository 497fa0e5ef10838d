//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<1>::from_data([0.1, 0.2], &device);
    let kept = scores.clone().mask_select(scores.greater_elem(0.5));
    let best = kept.max();
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<1>::from_data([0.1, 0.2], &device);
    let kept = scores.clone().mask_select(scores.greater_elem(0.5));
    let best = (kept.shape().num_elements() > 0).then(|| kept.max());
    // Check
    assert!(best.is_none());
}
