//! burn: >=0.19, <0.22
//! solution: 4

use burn::backend::NdArray;
use burn::nn::loss::BinaryCrossEntropyLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let config = BinaryCrossEntropyLossConfig::new().with_weights(Some(vec![2.0, 2.0]));
    let loss =
        config.with_logits(true).init::<B>(&device).forward(logits, Tensor::ones([2, 3], &device));
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let config = BinaryCrossEntropyLossConfig::new().with_weights(Some(vec![2.0, 2.0, 2.0]));
    let loss =
        config.with_logits(true).init::<B>(&device).forward(logits, Tensor::ones([2, 3], &device));
    // Check
    assert!((loss.into_scalar() - 2.0 * 2f32.ln()).abs() < 1e-4);
}
