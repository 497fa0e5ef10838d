//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([1, 2], &device);
    let scaled = counts / 0.5;
}

pub fn after() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([1, 2], &device);
    let scaled = counts.float() / 0.5;
    // Check
    assert_eq!(scaled.try_into_vec_as::<f32>().unwrap(), [2.0, 4.0]);
}
