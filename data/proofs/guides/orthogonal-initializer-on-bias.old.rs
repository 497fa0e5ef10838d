//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Initializer, LinearConfig};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = LinearConfig::new(4, 4).with_initializer(Initializer::Orthogonal { gain: 1.0 });
    let layer = config.init::<B>(&device);
    let output = layer.forward(Tensor::<B, 2>::ones([1, 4], &device));
}

pub fn after() {
    let device = Default::default();
    let config = LinearConfig::new(4, 4).with_initializer(Initializer::Orthogonal { gain: 1.0 });
    let mut layer = config.with_bias(false).init::<B>(&device);
    layer.bias = Some(Initializer::Zeros.init([4], &device));
    let output = layer.forward(Tensor::<B, 2>::ones([1, 4], &device));
    // Check
    assert!((output.square().sum().into_scalar() - 4.0).abs() < 1e-2);
}
