//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::activation;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([1, 2], &device);
    let probabilities = logits.softmax(1);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([1, 2], &device);
    let probabilities = activation::softmax(logits, 1);
    // Check
    assert_eq!(probabilities.try_into_vec_as::<f32>().unwrap(), [0.5, 0.5]);
}
