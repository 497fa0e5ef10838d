//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::GroupNormConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let norm = GroupNormConfig::new(32, 8).init::<B>(&device);
}

pub fn after() {
    let device = Default::default();
    let norm = GroupNormConfig::new(8, 32).init::<B>(&device);
    // Check
    assert_eq!(norm.forward(Tensor::<B, 3>::ones([1, 32, 4], &device)).dims(), [1, 32, 4]);
}
