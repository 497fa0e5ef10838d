//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let timestamps = [1_700_000_000_000_i64];
    let x = Tensor::<B, 1, Int>::from_data(timestamps, (&device, DType::I32));
}

pub fn after() {
    let device = Default::default();
    let timestamps = [1_700_000_000_000_i64];
    let x = Tensor::<B, 1, Int>::from_data(timestamps, (&device, DType::I64));
    // Check
    assert_eq!(x.into_scalar(), timestamps[0]);
}
