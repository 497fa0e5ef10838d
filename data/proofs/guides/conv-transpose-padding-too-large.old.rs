//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::conv::ConvTranspose2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = ConvTranspose2dConfig::new([8, 3], [4, 4]).with_stride([2, 2]);
    let conv = config.with_padding([4, 4]).init::<B>(&device);
    let output = conv.forward(Tensor::ones([1, 8, 2, 2], &device));
}

pub fn after() {
    let device = Default::default();
    let config = ConvTranspose2dConfig::new([8, 3], [4, 4]).with_stride([2, 2]);
    let conv = config.with_padding([1, 1]).init::<B>(&device);
    let output = conv.forward(Tensor::ones([1, 8, 2, 2], &device));
    // Check
    assert_eq!(output.dims(), [1, 3, 4, 4]);
}
