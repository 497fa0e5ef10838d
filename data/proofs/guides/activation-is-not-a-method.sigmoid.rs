//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::activation;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<1>::zeros([2], &device);
    let probabilities = logits.sigmoid();
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<1>::zeros([2], &device);
    let probabilities = activation::sigmoid(logits);
    // Check
    assert_eq!(probabilities.try_into_vec_as::<f32>().unwrap(), [0.5, 0.5]);
}
