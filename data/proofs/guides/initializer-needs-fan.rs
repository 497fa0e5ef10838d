//! burn: >=0.22

use burn::prelude::*;
use burn::{module::Param, nn::Initializer};

pub fn before() {
    let device = Device::flex();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let weight: Param<Tensor<2>> = xavier.init([4, 2], &device);
    let values = weight.val();
}

pub fn after() {
    let device = Device::flex();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let weight: Param<Tensor<2>> = xavier.init_with([4, 2], Some(4), Some(2), &device);
    let values = weight.val();
    // Check
    assert_eq!(values.dims(), [4, 2]);
    assert!(values.abs().max().into_scalar::<f32>() <= 1.0);
}
