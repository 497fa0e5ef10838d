//! burn: >=0.19, <0.21
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let ids = Tensor::<B, 1, Int>::from_data_dtype([5, 6, 7], &device, DType::F32);
}

pub fn after() {
    let device = Default::default();
    let ids = Tensor::<B, 1, Int>::from_data_dtype([5, 6, 7], &device, DType::I64);
    // Check
    assert_eq!(ids.sum().into_scalar(), 18);
}
