//! burn: >=0.22

use burn::nn::GroupNormConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let norm = GroupNormConfig::new(32, 8).init(&device);
}

pub fn after() {
    let device = Device::flex();
    let norm = GroupNormConfig::new(8, 32).init(&device);
    // Check
    assert_eq!(norm.forward(Tensor::<3>::ones([1, 32, 4], &device)).dims(), [1, 32, 4]);
}
