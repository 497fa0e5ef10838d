//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::RmsNormConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let norm = RmsNormConfig::new(4).with_epsilon(0.0).init::<B>(&device);
}

pub fn after() {
    let device = Default::default();
    let norm = RmsNormConfig::new(4).with_epsilon(1e-5).init::<B>(&device);
    // Check
    let output = norm.forward(Tensor::<B, 2>::ones([1, 4], &device));
    assert!((output.mean().into_scalar() - 1.0).abs() < 1e-3);
}
