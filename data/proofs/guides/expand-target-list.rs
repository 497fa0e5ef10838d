//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let positions = Tensor::<1>::from_floats([0.0, 1.0, 2.0], &device);
    let batch = positions.expand([-1, 3]);
}

pub fn after() {
    let device = Device::flex();
    let positions = Tensor::<1>::from_floats([0.0, 1.0, 2.0], &device);
    let batch = positions.expand([2, -1]);
    // Check
    assert_eq!(batch.try_into_vec_as::<f32>().unwrap(), [0.0, 1.0, 2.0, 0.0, 1.0, 2.0]);
}
