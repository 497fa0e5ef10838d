//! burn: >=0.22
//! solution: 2

use burn::nn::BatchNormConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(4).with_momentum(10.0).init(&device);
}

pub fn after() {
    let device = Device::flex();
    let norm = BatchNormConfig::new(4).with_momentum(0.1).init(&device);
    // Check
    assert_eq!(norm.forward(Tensor::<2>::ones([1, 4], &device)).dims(), [1, 4]);
}
