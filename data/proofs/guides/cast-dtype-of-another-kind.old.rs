//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([1, 2], &device);
    let counts = counts.cast(DType::F32);
}

pub fn after() {
    let device = Default::default();
    let counts = Tensor::<B, 1, Int>::from_data([1, 2], &device);
    let counts = counts.float();
    // Check
    assert_eq!(counts.dtype(), DType::F32);
    assert_eq!((counts / 2).into_data().to_vec::<f32>().unwrap(), [0.5, 1.0]);
}
