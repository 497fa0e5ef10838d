//! burn: >=0.22

use burn::nn::RotaryEncodingConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let (d_model, n_heads) = (32, 4);
    let rope = RotaryEncodingConfig::new(64, d_model).init(&device);
    let queries = rope.forward(Tensor::<4>::ones([1, n_heads, 5, 8], &device));
}

pub fn after() {
    let device = Device::flex();
    let (d_model, n_heads) = (32, 4);
    let rope = RotaryEncodingConfig::new(64, d_model / n_heads).init(&device);
    let queries = rope.forward(Tensor::<4>::ones([1, n_heads, 5, 8], &device));
    // Check
    assert_eq!(queries.dims(), [1, 4, 5, 8]);
}
