//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = CrossEntropyLossConfig::new().with_smoothing(Some(10.0));
    let logits = Tensor::zeros([1, 2], &device);
    let loss = config.init::<B>(&device).forward(logits, Tensor::from_ints([1], &device));
}

pub fn after() {
    let device = Default::default();
    let config = CrossEntropyLossConfig::new().with_smoothing(Some(0.1));
    let logits = Tensor::zeros([1, 2], &device);
    let loss = config.init::<B>(&device).forward(logits, Tensor::from_ints([1], &device));
    // Check
    assert!((loss.into_scalar() - 2f32.ln()).abs() < 1e-4);
}
