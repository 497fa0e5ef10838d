//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([1, 2], &device);
    let counts = counts.cast(DType::F32);
}

pub fn after() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([1, 2], &device);
    let counts = counts.float();
    // Check
    assert_eq!(counts.dtype(), DType::F32);
    assert_eq!((counts / 2).try_into_vec_as::<f32>().unwrap(), [0.5, 1.0]);
}
