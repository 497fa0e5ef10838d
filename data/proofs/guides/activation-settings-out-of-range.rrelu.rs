//! burn: >=0.22
//! solution: 2

use burn::nn::activation::RReluConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = RReluConfig::new().with_lower(0.4);
    let output = config.init().forward(Tensor::<1>::from_floats([-1.0], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = RReluConfig::new().with_lower(0.4).with_upper(0.5);
    let output = config.init().forward(Tensor::<1>::from_floats([-1.0], &device));
    // Check
    assert!((output.into_scalar::<f32>() + 0.45).abs() < 1e-6);
}
