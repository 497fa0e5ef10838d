//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::nn::LayerNormConfig;
use burn::prelude::*;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let norm = LayerNormConfig::new(8).init::<B>(&device);
    let x = Tensor::<B, 3>::ones([2, 8, 5], &device);
    let output = norm.forward(x);
}

pub fn after() {
    let device = Default::default();
    let norm = LayerNormConfig::new(8).init::<B>(&device);
    let x = Tensor::<B, 3>::ones([2, 8, 5], &device);
    let output = norm.forward(x.swap_dims(1, 2)).swap_dims(1, 2);
    // Check
    assert_eq!(output.dims(), [2, 8, 5]);
    assert!(output.abs().max().into_scalar() < 1e-3);
}
