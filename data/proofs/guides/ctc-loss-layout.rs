//! burn: >=0.22

use burn::prelude::*;
use burn::{nn::loss::CTCLossConfig, tensor::activation::log_softmax};

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<3>::zeros([1, 2, 2], &device);
    let log_probs = log_softmax(logits, 2);
    let targets = Tensor::from_ints([[1]], &device);
    let frames = Tensor::from_ints([2], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<3>::zeros([1, 2, 2], &device);
    let log_probs = log_softmax(logits, 2).swap_dims(0, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let frames = Tensor::from_ints([2], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
    // Check
    assert!((loss.into_scalar::<f32>() + 0.75f32.ln()).abs() < 1e-4);
}
