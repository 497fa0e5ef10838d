//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([1, 2], &device);
    let scaled = counts / 0.5;
}

pub fn after() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([1, 2], &device);
    let scaled = counts.float() / 0.5;
    // Check
    assert_eq!(scaled.into_data().to_vec::<f32>().unwrap(), [2.0, 4.0]);
}
