//! burn: >=0.21, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::nn::loss::CTCLossConfig;
use burn::prelude::*;
use burn::tensor::activation::log_softmax;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let log_probs = log_softmax(Tensor::<B, 3>::zeros([4, 1, 2], &device), 2);
    let frames = Tensor::from_ints([4], &device);
    let (text_length, width) = (3, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let labels = Tensor::from_ints([text_length], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
}

pub fn after() {
    let device = Default::default();
    let log_probs = log_softmax(Tensor::<B, 3>::zeros([4, 1, 2], &device), 2);
    let frames = Tensor::from_ints([4], &device);
    let (text_length, width) = (3, 1);
    let targets = Tensor::from_ints([[1]], &device);
    let labels = Tensor::from_ints([text_length.min(width)], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, frames, labels);
    // Check
    // Of the 16 paths, 10 spell the one label.
    assert!((loss.into_scalar() + 0.625f32.ln()).abs() < 1e-4);
}
