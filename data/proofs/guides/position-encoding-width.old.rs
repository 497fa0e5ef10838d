//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::PositionalEncodingConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let encoding = PositionalEncodingConfig::new(16).init::<B>(&device);
    let output = encoding.forward(Tensor::<B, 3>::ones([1, 5, 8], &device));
}

pub fn after() {
    let device = Default::default();
    let encoding = PositionalEncodingConfig::new(8).init::<B>(&device);
    let output = encoding.forward(Tensor::<B, 3>::ones([1, 5, 8], &device));
    // Check
    assert_eq!(output.dims(), [1, 5, 8]);
}
