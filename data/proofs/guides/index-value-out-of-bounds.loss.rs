//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let labels = Tensor::<1, Int>::from_ints([1, 3], &device);
    let loss = CrossEntropyLossConfig::new().init(&device).forward(logits, labels);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::zeros([2, 3], &device);
    let labels = Tensor::<1, Int>::from_ints([1, 3], &device);
    let loss = CrossEntropyLossConfig::new().init(&device).forward(logits, labels - 1);
    // Check
    assert!((loss.into_scalar::<f32>() - 3f32.ln()).abs() < 1e-4);
}
