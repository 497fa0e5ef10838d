//! burn: >=0.22

use burn::nn::BatchNormConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(4).with_epsilon(0.0).init(&device);
}

pub fn after() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(4).with_epsilon(1e-5).init(&device);
    // Check
    let output = norm.forward(Tensor::<2>::ones([1, 4], &device));
    assert!((output.mean().into_scalar::<f32>() - 1.0).abs() < 1e-3);
}
