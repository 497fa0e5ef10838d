//! burn: >=0.22

use burn::nn::PositionalEncodingConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let encoding = PositionalEncodingConfig::new(16).init(&device);
    let output = encoding.forward(Tensor::<3>::ones([1, 5, 8], &device));
}

pub fn after() {
    let device = Device::flex();
    let encoding = PositionalEncodingConfig::new(8).init(&device);
    let output = encoding.forward(Tensor::<3>::ones([1, 5, 8], &device));
    // Check
    assert_eq!(output.dims(), [1, 5, 8]);
}
