//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let boxes: Vec<Tensor<B, 2>> = Vec::new(); // nothing passed the threshold
    let detections = Tensor::cat(boxes, 0);
}

pub fn after() {
    let boxes: Vec<Tensor<B, 2>> = Vec::new(); // nothing passed the threshold
    let detections = (!boxes.is_empty()).then(|| Tensor::cat(boxes, 0));
    // Check
    assert!(detections.is_none());
}
