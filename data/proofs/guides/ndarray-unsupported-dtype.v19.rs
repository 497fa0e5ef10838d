//! burn: >=0.19, <0.21
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::{DType, f16};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let data = TensorData::from([f16::ONE, f16::ONE]);
    let weights = Tensor::<B, 1>::from_data(data, &device).cast(DType::F16);
}

pub fn after() {
    let device = Default::default();
    let data = TensorData::from([f16::ONE, f16::ONE]);
    let weights = Tensor::<B, 1>::from_data(data.convert::<f32>(), &device);
    // Check
    assert_eq!(weights.dtype(), DType::F32);
    assert_eq!(weights.sum().into_scalar(), 2.0);
}
