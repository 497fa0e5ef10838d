//! burn: >=0.22
//! solution: 2

use burn::nn::loss::CTCLossConfig;
use burn::prelude::*;
use burn::tensor::activation::log_softmax;

pub fn before() {
    let device = Device::flex();
    let log_probs = log_softmax(Tensor::<3>::zeros([2, 2, 2], &device), 2);
    let targets = Tensor::from_ints([[1], [1]], &device);
    let frames = Tensor::from_ints([2], &device);
    let labels = Tensor::from_ints([1, 1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
}

pub fn after() {
    let device = Device::flex();
    let log_probs = log_softmax(Tensor::<3>::zeros([2, 2, 2], &device), 2);
    let targets = Tensor::from_ints([[1], [1]], &device);
    let frames = Tensor::from_ints([2, 2], &device);
    let labels = Tensor::from_ints([1, 1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
    // Check
    assert!((loss.mean().into_scalar::<f32>() + 0.75f32.ln()).abs() < 1e-4);
}
