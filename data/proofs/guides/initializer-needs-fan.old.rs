//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::{module::Param, nn::Initializer};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let weight: Param<Tensor<B, 2>> = xavier.init([4, 2], &device);
    let values = weight.val();
}

pub fn after() {
    let device = Default::default();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let weight: Param<Tensor<B, 2>> = xavier.init_with([4, 2], Some(4), Some(2), &device);
    let values = weight.val();
    // Check
    assert_eq!(values.dims(), [4, 2]);
    assert!(values.abs().max().into_scalar() <= 1.0);
}
