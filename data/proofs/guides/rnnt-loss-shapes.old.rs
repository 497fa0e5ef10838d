//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::nn::loss::RNNTLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let labels = 1;
    let logits = Tensor::<B, 4>::zeros([1, 1, labels, 2], &device);
    let targets = Tensor::ones([1, labels], &device);
    let one = Tensor::<B, 1, Int>::ones([1], &device);
    let loss = RNNTLossConfig::new().init().forward(logits, targets, one.clone(), one);
}

pub fn after() {
    let device = Default::default();
    let labels = 1;
    let logits = Tensor::<B, 4>::zeros([1, 1, labels + 1, 2], &device);
    let targets = Tensor::ones([1, labels], &device);
    let one = Tensor::<B, 1, Int>::ones([1], &device);
    let loss = RNNTLossConfig::new().init().forward(logits, targets, one.clone(), one);
    // Check
    assert!((loss.into_scalar() - 4f32.ln()).abs() < 1e-4);
}
