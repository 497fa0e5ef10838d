//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::conv::Conv2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let conv = Conv2dConfig::new([3, 8], [3, 3]).init::<B>(&device);
    let images = Tensor::<B, 4>::ones([1, 10, 10, 3], &device);
    let features = conv.forward(images);
}

pub fn after() {
    let device = Default::default();
    let conv = Conv2dConfig::new([3, 8], [3, 3]).init::<B>(&device);
    let images = Tensor::<B, 4>::ones([1, 10, 10, 3], &device);
    let features = conv.forward(images.permute([0, 3, 1, 2]));
    // Check
    assert_eq!(features.dims(), [1, 8, 8, 8]);
}
