//! burn: >=0.22
//! solution: 4

use burn::nn::loss::BinaryCrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let config = BinaryCrossEntropyLossConfig::new().with_weights(Some(vec![2.0, 2.0]));
    let loss =
        config.with_logits(true).init(&device).forward(logits, Tensor::ones([2, 3], &device));
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let config = BinaryCrossEntropyLossConfig::new().with_weights(Some(vec![2.0, 2.0, 2.0]));
    let loss =
        config.with_logits(true).init(&device).forward(logits, Tensor::ones([2, 3], &device));
    // Check
    assert!((loss.into_scalar::<f32>() - 2.0 * 2f32.ln()).abs() < 1e-4);
}
