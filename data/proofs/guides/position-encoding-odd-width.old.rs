//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{LinearConfig, PositionalEncodingConfig};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([1, 10, 7], &device);
    let encoding = PositionalEncodingConfig::new(7).init::<B>(&device);
    let output = encoding.forward(x);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([1, 10, 7], &device);
    let x = LinearConfig::new(7, 8).init::<B>(&device).forward(x);
    let encoding = PositionalEncodingConfig::new(8).init::<B>(&device);
    let output = encoding.forward(x);
    // Check
    assert_eq!(output.dims(), [1, 10, 8]);
}
