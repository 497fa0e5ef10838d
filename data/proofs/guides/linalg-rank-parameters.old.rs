//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::diag;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let diagonal = diag::<B, 2, 2, _>(matrix);
}

pub fn after() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let diagonal = diag::<B, 2, 1, _>(matrix);
    // Check
    assert_eq!(diagonal.into_data().to_vec::<f32>().unwrap(), [1.0, 4.0]);
}
