//! burn: >=0.22

use burn::nn::LayerNormConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let norm = LayerNormConfig::new(8).init(&device);
    let x = Tensor::<3>::ones([2, 8, 5], &device);
    let output = norm.forward(x);
}

pub fn after() {
    let device = Device::flex();
    let norm = LayerNormConfig::new(8).init(&device);
    let x = Tensor::<3>::ones([2, 8, 5], &device);
    let output = norm.forward(x.swap_dims(1, 2)).swap_dims(1, 2);
    // Check
    assert_eq!(output.dims(), [2, 8, 5]);
    assert!(output.abs().max().into_scalar::<f32>() < 1e-3);
}
