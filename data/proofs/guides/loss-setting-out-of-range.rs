//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = CrossEntropyLossConfig::new().with_smoothing(Some(10.0));
    let logits = Tensor::zeros([1, 2], &device);
    let loss = config.init(&device).forward(logits, Tensor::from_ints([1], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = CrossEntropyLossConfig::new().with_smoothing(Some(0.1));
    let logits = Tensor::zeros([1, 2], &device);
    let loss = config.init(&device).forward(logits, Tensor::from_ints([1], &device));
    // Check
    assert!((loss.into_scalar::<f32>() - 2f32.ln()).abs() < 1e-4);
}
