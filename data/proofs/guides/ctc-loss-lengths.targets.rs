//! burn: >=0.22
//! solution: 3

use burn::nn::loss::CTCLossConfig;
use burn::prelude::*;
use burn::tensor::activation::log_softmax;

pub fn before() {
    let device = Device::flex();
    let log_probs = log_softmax(Tensor::<3>::zeros([4, 1, 2], &device), 2);
    let frames = Tensor::from_ints([4], &device);
    let (text_length, width) = (3, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let labels = Tensor::from_ints([text_length], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
}

pub fn after() {
    let device = Device::flex();
    let log_probs = log_softmax(Tensor::<3>::zeros([4, 1, 2], &device), 2);
    let frames = Tensor::from_ints([4], &device);
    let (text_length, width) = (3, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let labels = Tensor::from_ints([text_length.min(width)], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
    // Check
    // Of the 16 paths, 10 spell the one label.
    assert!((loss.into_scalar::<f32>() + 0.625f32.ln()).abs() < 1e-4);
}
