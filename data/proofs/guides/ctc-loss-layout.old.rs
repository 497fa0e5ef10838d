//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::{nn::loss::CTCLossConfig, tensor::activation::log_softmax};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 3>::zeros([1, 2, 2], &device);
    let log_probs = log_softmax(logits, 2);
    let targets = Tensor::from_ints([[1]], &device);
    let frames = Tensor::from_ints([2], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 3>::zeros([1, 2, 2], &device);
    let log_probs = log_softmax(logits, 2).swap_dims(0, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let frames = Tensor::from_ints([2], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
    // Check
    assert!((loss.into_scalar() + 0.75f32.ln()).abs() < 1e-4);
}
