//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::{DType, FloatDType, IntDType, set_default_dtypes};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let float = FloatDType::F16;
    set_default_dtypes::<B>(&device, float, IntDType::I32).unwrap();
}

pub fn after() {
    let device = Default::default();
    let half = B::supports_dtype(&device, DType::F16);
    let float = if half { FloatDType::F16 } else { FloatDType::F32 };
    set_default_dtypes::<B>(&device, float, IntDType::I32).unwrap();
    // Check
    assert_eq!(Tensor::<B, 1>::ones([2], &device).dtype(), DType::F32);
}
