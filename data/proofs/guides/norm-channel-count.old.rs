//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{GroupNormConfig, conv::Conv2dConfig};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let conv = Conv2dConfig::new([4, 8], [3, 3]).init::<B>(&device);
    let norm = GroupNormConfig::new(2, 4).init::<B>(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 4, 6, 6], &device)));
}

pub fn after() {
    let device = Default::default();
    let conv = Conv2dConfig::new([4, 8], [3, 3]).init::<B>(&device);
    let norm = GroupNormConfig::new(2, 8).init::<B>(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 4, 6, 6], &device)));
    // Check
    assert_eq!(output.dims(), [1, 8, 4, 4]);
}
