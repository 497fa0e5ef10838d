//! burn: >=0.22

use burn::nn::conv::ConvTranspose2dConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = ConvTranspose2dConfig::new([8, 3], [4, 4]).with_stride([2, 2]);
    let conv = config.with_padding([4, 4]).init(&device);
    let output = conv.forward(Tensor::ones([1, 8, 2, 2], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = ConvTranspose2dConfig::new([8, 3], [4, 4]).with_stride([2, 2]);
    let conv = config.with_padding([1, 1]).init(&device);
    let output = conv.forward(Tensor::ones([1, 8, 2, 2], &device));
    // Check
    assert_eq!(output.dims(), [1, 3, 4, 4]);
}
