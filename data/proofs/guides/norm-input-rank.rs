//! burn: >=0.22

use burn::nn::BatchNormConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(8).init(&device);
    let sample = Tensor::<1>::ones([8], &device);
    let output = norm.forward(sample);
}

pub fn after() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(8).init(&device);
    let sample = Tensor::<1>::ones([8], &device);
    let output = norm.forward(sample.unsqueeze_dim::<2>(0));
    // Check
    assert_eq!(output.dims(), [1, 8]);
}
