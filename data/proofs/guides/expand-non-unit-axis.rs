//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let row_weights = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let weights = row_weights.expand([2, 3]);
}

pub fn after() {
    let device = Device::flex();
    let row_weights = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let weights = row_weights.unsqueeze_dim::<2>(1).expand([2, 3]);
    // Check
    assert_eq!(weights.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 1.0, 2.0, 2.0, 2.0]);
}
