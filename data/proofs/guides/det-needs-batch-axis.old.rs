//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::det;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let determinant = det::<B, 2, 1, 0>(matrix);
}

pub fn after() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let determinant = det::<B, 3, 2, 1>(matrix.unsqueeze());
    // Check
    assert_eq!(determinant.into_scalar(), -2.0);
}
