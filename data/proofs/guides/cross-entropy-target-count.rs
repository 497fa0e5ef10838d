//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let one_hot = Tensor::<2, Int>::from_ints([[0, 1, 0], [1, 0, 0]], &device);
    let targets = one_hot.flatten::<1>(0, 1);
    let loss = CrossEntropyLossConfig::new().init(&device).forward(logits, targets);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let one_hot = Tensor::<2, Int>::from_ints([[0, 1, 0], [1, 0, 0]], &device);
    let targets = one_hot.argmax(1).flatten::<1>(0, 1);
    let loss = CrossEntropyLossConfig::new().init(&device).forward(logits, targets);
    // Check
    assert!((loss.into_scalar::<f32>() - 3f32.ln()).abs() < 1e-4);
}
