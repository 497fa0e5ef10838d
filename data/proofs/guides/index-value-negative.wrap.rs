//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([10.0, 20.0, 30.0], &device);
    let indices = Tensor::<1, Int>::from_data([0, -1], &device);
    let ends = x.select(0, indices);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([10.0, 20.0, 30.0], &device);
    let indices = Tensor::<1, Int>::from_data([0, -1], &device);
    let ends = x.select(0, (indices + 3) % 3);
    // Check
    assert_eq!(ends.try_into_vec_as::<f32>().unwrap(), [10.0, 30.0]);
}
