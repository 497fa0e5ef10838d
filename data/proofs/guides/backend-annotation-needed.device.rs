//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::backend::ndarray::NdArrayDevice;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = NdArrayDevice::Cpu;
    let layer = LinearConfig::new(3, 2).init(&device);
}

pub fn after() {
    let device = NdArrayDevice::Cpu;
    let layer = LinearConfig::new(3, 2).init::<B>(&device);
    // Check
    assert_eq!(layer.num_params(), 8);
}
