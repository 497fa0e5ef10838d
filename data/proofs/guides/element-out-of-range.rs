//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let timestamps = [1_700_000_000_000_i64];
    let x = Tensor::<1, Int>::from_data(timestamps, &device);
}

pub fn after() {
    let device = Device::flex();
    let timestamps = [1_700_000_000_000_i64];
    let x = Tensor::<1, Int>::from_data(timestamps, (&device, DType::I64));
    // Check
    assert_eq!(x.into_scalar::<i64>(), timestamps[0]);
}
