//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 1>::zeros([2], &device);
    let probabilities = logits.sigmoid();
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 1>::zeros([2], &device);
    let probabilities = activation::sigmoid(logits);
    // Check
    assert_eq!(probabilities.into_data().to_vec::<f32>().unwrap(), [0.5, 0.5]);
}
