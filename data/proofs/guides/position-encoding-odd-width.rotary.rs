//! burn: >=0.22
//! solution: 2

use burn::nn::RotaryEncodingConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let (d_model, n_heads) = (24, 8);
    let rope = RotaryEncodingConfig::new(64, d_model / n_heads).init(&device);
}

pub fn after() {
    let device = Device::flex();
    let (d_model, n_heads) = (24, 4);
    let rope = RotaryEncodingConfig::new(64, d_model / n_heads).init(&device);
    // Check
    assert_eq!(rope.forward(Tensor::<4>::ones([1, 4, 5, 6], &device)).dims(), [1, 4, 5, 6]);
}
