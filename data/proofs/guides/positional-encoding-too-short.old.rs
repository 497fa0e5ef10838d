//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::PositionalEncodingConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = PositionalEncodingConfig::new(8).with_max_sequence_size(16);
    let output = config.init::<B>(&device).forward(Tensor::zeros([1, 20, 8], &device));
}

pub fn after() {
    let device = Default::default();
    let config = PositionalEncodingConfig::new(8).with_max_sequence_size(32);
    let output = config.init::<B>(&device).forward(Tensor::zeros([1, 20, 8], &device));
    // Check
    assert_eq!(output.dims(), [1, 20, 8]);
}
