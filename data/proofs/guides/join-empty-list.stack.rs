//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let frames: Vec<Tensor<2>> = Vec::new(); // the clip has no frames
    let video = Tensor::stack::<3>(frames, 0);
}

pub fn after() {
    let frames: Vec<Tensor<2>> = Vec::new(); // the clip has no frames
    let video = (!frames.is_empty()).then(|| Tensor::stack::<3>(frames, 0));
    // Check
    assert!(video.is_none());
}
