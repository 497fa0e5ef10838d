//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<1>::from_data([1.5, 2.5], &device);
    let whole = scores.cast(DType::I32);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<1>::from_data([1.5, 2.5], &device);
    let whole = scores.int();
    // Check
    assert_eq!(whole.float().try_into_vec_as::<f32>().unwrap(), [1.0, 2.0]);
}
