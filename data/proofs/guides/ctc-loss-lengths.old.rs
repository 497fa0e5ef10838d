//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::{nn::loss::CTCLossConfig, tensor::activation::log_softmax};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let (frames, stride) = (8, 4);
    let log_probs = log_softmax(Tensor::<B, 3>::zeros([2, 1, 2], &device), 2);
    let targets = Tensor::from_ints([[1]], &device);
    let inputs = Tensor::from_ints([frames], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, inputs, labels);
}

pub fn after() {
    let device = Default::default();
    let (frames, stride) = (8, 4);
    let log_probs = log_softmax(Tensor::<B, 3>::zeros([2, 1, 2], &device), 2);
    let targets = Tensor::from_ints([[1]], &device);
    let inputs = Tensor::from_ints([frames / stride], &device);
    let labels = Tensor::from_ints([1], &device);
    let loss = CTCLossConfig::new().init().forward(log_probs, targets, inputs, labels);
    // Check
    assert!((loss.into_scalar() + 0.75f32.ln()).abs() < 1e-4);
}
