//! burn: >=0.22

use burn::nn::PReluConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let input = Tensor::<3>::full([2, 4, 5], -1.0, &device);
    let prelu = PReluConfig::new().with_num_parameters(5).init(&device);
    let output = prelu.forward(input);
}

pub fn after() {
    let device = Device::flex();
    let input = Tensor::<3>::full([2, 4, 5], -1.0, &device);
    let prelu = PReluConfig::new().with_num_parameters(4).init(&device);
    let output = prelu.forward(input);
    // Check
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [-0.25; 40]);
}
