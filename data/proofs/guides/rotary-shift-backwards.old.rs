//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::RotaryEncodingConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let mut rope = RotaryEncodingConfig::new(8, 4).init::<B>(&device);
    rope.shift(6);
    rope.shift(0);
}

pub fn after() {
    let device = Default::default();
    let mut rope = RotaryEncodingConfig::new(8, 4).init::<B>(&device);
    rope.shift(6);
    rope = RotaryEncodingConfig::new(8, 4).init::<B>(&device);
    // Check
    let first = rope.forward(Tensor::<B, 2>::ones([1, 4], &device));
    assert_eq!(first.sum().into_scalar(), 4.0);
}
