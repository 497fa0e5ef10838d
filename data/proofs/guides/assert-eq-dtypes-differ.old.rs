//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_data([1.0, 2.0], &device).into_data();
    output.assert_eq(&TensorData::from([1.0, 2.0]), true);
}

pub fn after() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_data([1.0, 2.0], &device).into_data();
    output.assert_eq(&TensorData::from([1.0, 2.0]), false);
    // Check
    assert_eq!(output.dtype, burn::tensor::DType::F32);
}
