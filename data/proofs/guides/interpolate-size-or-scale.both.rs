//! burn: >=0.22
//! solution: 2

use burn::nn::interpolate::Interpolate2dConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let config = Interpolate2dConfig::new().with_output_size(Some([8, 8]));
    let config = config.with_scale_factor(Some([2.0, 2.0]));
    let output = config.init().forward(Tensor::ones([1, 3, 4, 4], &device));
}

pub fn after() {
    let device = Device::flex();
    let config = Interpolate2dConfig::new().with_output_size(Some([8, 8]));
    let output = config.init().forward(Tensor::ones([1, 3, 4, 4], &device));
    // Check
    assert_eq!(output.dims(), [1, 3, 8, 8]);
}
