//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let boxes: Vec<Tensor<2>> = Vec::new(); // nothing passed the threshold
    let detections = Tensor::cat(boxes, 0);
}

pub fn after() {
    let device = Device::flex();
    let boxes: Vec<Tensor<2>> = Vec::new(); // nothing passed the threshold
    let detections = (!boxes.is_empty()).then(|| Tensor::cat(boxes, 0));
    // Check
    assert!(detections.is_none());
}
