//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let labels = Tensor::<B, 1, Int>::from_ints([1, 3], &device);
    let loss = CrossEntropyLossConfig::new().init::<B>(&device).forward(logits, labels);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let labels = Tensor::<B, 1, Int>::from_ints([1, 3], &device);
    let loss = CrossEntropyLossConfig::new().init::<B>(&device).forward(logits, labels - 1);
    // Check
    assert!((loss.into_scalar() - 3f32.ln()).abs() < 1e-4);
}
