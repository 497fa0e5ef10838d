//! burn: >=0.19, <0.21
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::lu_decomposition;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0], [0.0, 2.0], [0.0, 0.0]], &device);
    let (lu, pivots) = lu_decomposition(a);
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0], [0.0, 2.0], [0.0, 0.0]], &device);
    let (lu, pivots) = lu_decomposition(a.clone().transpose().matmul(a));
    // Check
    assert_eq!(lu.into_data().to_vec::<f32>().unwrap(), [1.0, 0.0, 0.0, 4.0]);
}
