//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let totals = scores.sum_dim(2);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let totals = scores.sum_dim(1);
    // Check
    assert_eq!(totals.try_into_vec_as::<f32>().unwrap(), [3.0, 7.0]);
}
