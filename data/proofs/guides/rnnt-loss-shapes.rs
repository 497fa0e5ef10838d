//! burn: >=0.22

use burn::nn::loss::RNNTLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let labels = 1;
    let logits = Tensor::<4>::zeros([1, 1, labels, 2], &device);
    let targets = Tensor::ones([1, labels], &device);
    let one = Tensor::<1, Int>::ones([1], &device);
    let loss = RNNTLossConfig::new().init().forward(logits, targets, one.clone(), one);
}

pub fn after() {
    let device = Device::flex();
    let labels = 1;
    let logits = Tensor::<4>::zeros([1, 1, labels + 1, 2], &device);
    let targets = Tensor::ones([1, labels], &device);
    let one = Tensor::<1, Int>::ones([1], &device);
    let loss = RNNTLossConfig::new().init().forward(logits, targets, one.clone(), one);
    // Check
    assert!((loss.into_scalar::<f32>() - 4f32.ln()).abs() < 1e-4);
}
