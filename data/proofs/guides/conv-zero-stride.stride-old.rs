//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::conv::Conv2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = Conv2dConfig::new([1, 4], [3, 3]).with_stride([0, 0]);
    let output = config.init::<B>(&device).forward(Tensor::ones([1, 1, 8, 8], &device));
}

pub fn after() {
    let device = Default::default();
    let config = Conv2dConfig::new([1, 4], [3, 3]).with_stride([1, 1]);
    let output = config.init::<B>(&device).forward(Tensor::ones([1, 1, 8, 8], &device));
    // Check
    assert_eq!(output.dims(), [1, 4, 6, 6]);
}
