//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let features = Tensor::<4>::ones([2, 8, 3, 3], &device).flatten::<2>(1, 3);
    let linear = LinearConfig::new(8, 10).init(&device);
    let output = linear.forward(features);
}

pub fn after() {
    let device = Device::flex();
    let features = Tensor::<4>::ones([2, 8, 3, 3], &device).flatten::<2>(1, 3);
    let linear = LinearConfig::new(8 * 3 * 3, 10).init(&device);
    let output = linear.forward(features);
    // Check
    assert_eq!(output.dims(), [2, 10]);
}
