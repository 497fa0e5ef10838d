//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_data([1.5, 2.5], &device);
    let whole = scores.cast(DType::I32);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 1>::from_data([1.5, 2.5], &device);
    let whole = scores.int();
    // Check
    assert_eq!(whole.float().into_data().to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
