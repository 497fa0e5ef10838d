//! burn: >=0.22

use burn::nn::{LinearConfig, PositionalEncodingConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([1, 10, 7], &device);
    let encoding = PositionalEncodingConfig::new(7).init(&device);
    let output = encoding.forward(x);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([1, 10, 7], &device);
    let x = LinearConfig::new(7, 8).init(&device).forward(x);
    let encoding = PositionalEncodingConfig::new(8).init(&device);
    let output = encoding.forward(x);
    // Check
    assert_eq!(output.dims(), [1, 10, 8]);
}
