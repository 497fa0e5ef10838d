//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let values = Tensor::<1>::from_floats([1.0, 2.0, 3.0, 4.0], &device);
    let lower = values.tril(0);
}

pub fn after() {
    let device = Device::flex();
    let values = Tensor::<1>::from_floats([1.0, 2.0, 3.0, 4.0], &device);
    let lower = values.reshape([2, 2]).tril(0);
    // Check
    assert_eq!(lower.try_into_vec_as::<f32>().unwrap(), [1.0, 0.0, 3.0, 4.0]);
}
