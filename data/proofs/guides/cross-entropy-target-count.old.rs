//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let one_hot = Tensor::<B, 2, Int>::from_ints([[0, 1, 0], [1, 0, 0]], &device);
    let targets = one_hot.flatten::<1>(0, 1);
    let loss = CrossEntropyLossConfig::new().init::<B>(&device).forward(logits, targets);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let one_hot = Tensor::<B, 2, Int>::from_ints([[0, 1, 0], [1, 0, 0]], &device);
    let targets = one_hot.argmax(1).flatten::<1>(0, 1);
    let loss = CrossEntropyLossConfig::new().init::<B>(&device).forward(logits, targets);
    // Check
    assert!((loss.into_scalar() - 3f32.ln()).abs() < 1e-4);
}
