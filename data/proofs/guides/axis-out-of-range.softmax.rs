//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::activation::softmax;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([1, 2], &device);
    let probabilities = softmax(logits, 2);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([1, 2], &device);
    let probabilities = softmax(logits, 1);
    // Check
    assert_eq!(probabilities.try_into_vec_as::<f32>().unwrap(), [0.5, 0.5]);
}
