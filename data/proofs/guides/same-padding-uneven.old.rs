//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{PaddingConfig3d, conv::Conv3dConfig};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = Conv3dConfig::new([1, 2], [4, 4, 4]);
    let conv = config.with_padding(PaddingConfig3d::Same).init::<B>(&device);
    let output = conv.forward(Tensor::ones([1, 1, 4, 4, 4], &device));
}

pub fn after() {
    let device = Default::default();
    let config = Conv3dConfig::new([1, 2], [3, 3, 3]);
    let conv = config.with_padding(PaddingConfig3d::Same).init::<B>(&device);
    let output = conv.forward(Tensor::ones([1, 1, 4, 4, 4], &device));
    // Check
    assert_eq!(output.dims(), [1, 2, 4, 4, 4]);
}
