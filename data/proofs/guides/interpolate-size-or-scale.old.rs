//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::interpolate::Interpolate2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = Interpolate2dConfig::new();
    let output = config.init().forward(Tensor::<B, 4>::ones([1, 3, 4, 4], &device));
}

pub fn after() {
    let device = Default::default();
    let config = Interpolate2dConfig::new().with_scale_factor(Some([2.0, 2.0]));
    let output = config.init().forward(Tensor::<B, 4>::ones([1, 3, 4, 4], &device));
    // Check
    assert_eq!(output.dims(), [1, 3, 8, 8]);
}
