//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation;

#[cfg(feature = "broken")]
pub fn before() {
    fn classify<B: Backend>(logits: Tensor<B, 2>) -> Tensor<B, 2> {
        logits.log_softmax(1)
    }
}

pub fn after() {
    fn classify<B: Backend>(logits: Tensor<B, 2>) -> Tensor<B, 2> {
        activation::log_softmax(logits, 1)
    }
    // Check
    let output = classify::<NdArray>(Tensor::zeros([1, 2], &Default::default()));
    assert!((output.mean().into_scalar() - 0.5f32.ln()).abs() < 1e-6);
}
