//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::{DType, FloatDType, IntDType, set_default_dtypes};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::ones([2], &device);
    set_default_dtypes::<B>(&device, FloatDType::F64, IntDType::I64).unwrap();
}

pub fn after() {
    let device = Default::default();
    set_default_dtypes::<B>(&device, FloatDType::F64, IntDType::I64).unwrap();
    let x = Tensor::<B, 1>::ones([2], &device);
    // Check
    assert_eq!(x.dtype(), DType::F64);
}
