//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = CrossEntropyLossConfig::new().with_weights(Some(vec![0.0, 1.0]));
    let logits = Tensor::from_floats([[0.0, 9.0], [0.0, 0.0]], &device);
    let loss = config.init(&device).forward(logits, Tensor::from_ints([0, 1], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = CrossEntropyLossConfig::new().with_pad_tokens(Some(vec![0]));
    let logits = Tensor::from_floats([[0.0, 9.0], [0.0, 0.0]], &device);
    let loss = config.init(&device).forward(logits, Tensor::from_ints([0, 1], &device));
    // Check
    assert!((loss.into_scalar::<f32>() - 2f32.ln()).abs() < 1e-4);
}
