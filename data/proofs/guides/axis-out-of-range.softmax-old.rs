//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation::softmax;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([1, 2], &device);
    let probabilities = softmax(logits, 2);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([1, 2], &device);
    let probabilities = softmax(logits, 1);
    // Check
    assert_eq!(probabilities.into_data().to_vec::<f32>().unwrap(), [0.5, 0.5]);
}
