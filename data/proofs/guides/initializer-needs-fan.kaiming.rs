//! burn: >=0.22

use burn::module::Param;
use burn::nn::Initializer;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let kaiming = Initializer::KaimingUniform { gain: 1.0, fan_out_only: false };
    let weight: Param<Tensor<2>> = kaiming.init([3, 2], &device);
    let values = weight.val();
}

pub fn after() {
    let device = Device::flex();
    let kaiming = Initializer::KaimingUniform { gain: 1.0, fan_out_only: false };
    let weight: Param<Tensor<2>> = kaiming.init_with([3, 2], Some(3), Some(2), &device);
    let values = weight.val();
    // Check
    assert!(values.abs().max().into_scalar::<f32>() <= 1.0);
}
