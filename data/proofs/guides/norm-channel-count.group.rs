//! burn: >=0.22

use burn::nn::{GroupNormConfig, conv::Conv2dConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([4, 8], [3, 3]).init(&device);
    let norm = GroupNormConfig::new(2, 4).init(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 4, 6, 6], &device)));
}

pub fn after() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([4, 8], [3, 3]).init(&device);
    let norm = GroupNormConfig::new(2, 8).init(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 4, 6, 6], &device)));
    // Check
    assert_eq!(output.dims(), [1, 8, 4, 4]);
}
