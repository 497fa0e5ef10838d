//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::PReluConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let input = Tensor::<B, 3>::full([2, 4, 5], -1.0, &device);
    let prelu = PReluConfig::new().with_num_parameters(5).init::<B>(&device);
    let output = prelu.forward(input);
}

pub fn after() {
    let device = Default::default();
    let input = Tensor::<B, 3>::full([2, 4, 5], -1.0, &device);
    let prelu = PReluConfig::new().with_num_parameters(4).init::<B>(&device);
    let output = prelu.forward(input);
    // Check
    assert_eq!(output.into_data().to_vec::<f32>().unwrap(), [-0.25; 40]);
}
