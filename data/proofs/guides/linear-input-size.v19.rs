//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([2, 8, 3, 3], &device).flatten::<2>(1, 3);
    let linear = LinearConfig::new(8 * 3 * 3, 10).init::<B>(&device);
    let output = linear.forward(features);
    // Check
    assert_eq!(output.dims(), [2, 10]);
}
