//! burn: >=0.22

use burn::nn::RotaryEncodingConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let mut rope = RotaryEncodingConfig::new(8, 4).init(&device);
    rope.shift(6);
    rope.shift(0);
}

pub fn after() {
    let device = Device::flex();
    let mut rope = RotaryEncodingConfig::new(8, 4).init(&device);
    rope.shift(6);
    rope.reset();
    // Check
    let first = rope.forward(Tensor::<2>::ones([1, 4], &device));
    assert_eq!(first.sum().into_scalar::<f32>(), 4.0);
}
