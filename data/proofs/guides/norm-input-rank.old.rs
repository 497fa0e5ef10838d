//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::BatchNormConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let norm = BatchNormConfig::new(8).init::<B>(&device);
    let sample = Tensor::<B, 1>::ones([8], &device);
    let output = norm.forward(sample);
}

pub fn after() {
    let device = Default::default();
    let norm = BatchNormConfig::new(8).init::<B>(&device);
    let sample = Tensor::<B, 1>::ones([8], &device);
    let output = norm.forward(sample.unsqueeze_dim::<2>(0));
    // Check
    assert_eq!(output.dims(), [1, 8]);
}
