//! burn: >=0.22

use burn::nn::{PixelShuffleConfig, conv::Conv2dConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([8, 3], [1, 1]).init(&device);
    let x = conv.forward(Tensor::ones([1, 8, 4, 4], &device));
    let output = PixelShuffleConfig::new(2).init().forward(x);
}

pub fn after() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([8, 3 * 2 * 2], [1, 1]).init(&device);
    let x = conv.forward(Tensor::ones([1, 8, 4, 4], &device));
    let output = PixelShuffleConfig::new(2).init().forward(x);
    // Check
    assert_eq!(output.dims(), [1, 3, 8, 8]);
}
