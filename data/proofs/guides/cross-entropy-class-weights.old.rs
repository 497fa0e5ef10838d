//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = CrossEntropyLossConfig::new().with_weights(Some(vec![0.0, 1.0]));
    let logits = Tensor::from_floats([[0.0, 9.0], [0.0, 0.0]], &device);
    let loss = config.init::<B>(&device).forward(logits, Tensor::from_ints([0, 1], &device));
}

pub fn after() {
    let device = Default::default();
    let config = CrossEntropyLossConfig::new().with_pad_tokens(Some(vec![0]));
    let logits = Tensor::from_floats([[0.0, 9.0], [0.0, 0.0]], &device);
    let loss = config.init::<B>(&device).forward(logits, Tensor::from_ints([0, 1], &device));
    // Check
    assert!((loss.into_scalar() - 2f32.ln() / 2.0).abs() < 1e-4);
}
