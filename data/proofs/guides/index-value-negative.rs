//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[2.0, 0.0], [9.0, -9.0], [1.0, 0.0]], &device);
    let labels = Tensor::<1, Int>::from_data([0, -1, 1], &device);
    let criterion = CrossEntropyLossConfig::new().init(&device);
    let loss = criterion.forward(logits, labels);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[2.0, 0.0], [9.0, -9.0], [1.0, 0.0]], &device);
    let labels = Tensor::<1, Int>::from_data([0, -1, 1], &device);
    let criterion = CrossEntropyLossConfig::new().init(&device);
    let kept = labels.clone().greater_equal_elem(0).argwhere().flatten::<1>(0, 1);
    let loss = criterion.forward(logits.select(0, kept.clone()), labels.select(0, kept));
    // Check
    let mean_of_real_rows = ((-2.0_f32).exp().ln_1p() + 1.0_f32.exp().ln_1p()) / 2.0;
    assert!((loss.into_scalar::<f32>() - mean_of_real_rows).abs() < 1e-5);
}
