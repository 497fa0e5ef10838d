//! burn: >=0.22

use burn::nn::activation::HardtanhConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = HardtanhConfig::new().with_min_val(2.0);
    let output = config.init().forward(Tensor::<1>::from_floats([9.0], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = HardtanhConfig::new().with_min_val(2.0).with_max_val(6.0);
    let output = config.init().forward(Tensor::<1>::from_floats([9.0], &device));
    // Check
    assert_eq!(output.into_scalar::<f32>(), 6.0);
}
