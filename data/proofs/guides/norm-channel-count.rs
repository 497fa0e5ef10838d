//! burn: >=0.22

use burn::nn::{BatchNormConfig, conv::Conv2dConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([3, 8], [3, 3]).init(&device);
    let norm = BatchNormConfig::new(3).init(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 3, 6, 6], &device)));
}

pub fn after() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([3, 8], [3, 3]).init(&device);
    let norm = BatchNormConfig::new(8).init(&device);
    let output = norm.forward(conv.forward(Tensor::ones([1, 3, 6, 6], &device)));
    // Check
    assert_eq!(output.dims(), [1, 8, 4, 4]);
}
