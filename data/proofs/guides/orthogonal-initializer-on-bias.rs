//! burn: >=0.22

use burn::nn::{Initializer, LinearConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = LinearConfig::new(4, 4).with_initializer(Initializer::Orthogonal { gain: 1.0 });
    let layer = config.init(&device);
    let output = layer.forward(Tensor::<2>::ones([1, 4], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = LinearConfig::new(4, 4).with_initializer(Initializer::Orthogonal { gain: 1.0 });
    let mut layer = config.with_bias(false).init(&device);
    layer.bias = Some(Initializer::Zeros.init([4], &device));
    let output = layer.forward(Tensor::<2>::ones([1, 4], &device));
    // Check
    assert!((output.square().sum().into_scalar::<f32>() - 4.0).abs() < 1e-2);
}
