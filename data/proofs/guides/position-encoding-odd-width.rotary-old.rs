//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::RotaryEncodingConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let (d_model, n_heads) = (24, 8);
    let rope = RotaryEncodingConfig::new(64, d_model / n_heads).init::<B>(&device);
}

pub fn after() {
    let device = Default::default();
    let (d_model, n_heads) = (24, 4);
    let rope = RotaryEncodingConfig::new(64, d_model / n_heads).init::<B>(&device);
    // Check
    assert_eq!(rope.forward(Tensor::<B, 4>::ones([1, 4, 5, 6], &device)).dims(), [1, 4, 5, 6]);
}
