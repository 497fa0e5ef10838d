//! burn: >=0.20, <0.22
//! solution: 4

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::matvec;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::ones([2, 3], &device);
    let vector = Tensor::<B, 2>::ones([3, 1], &device);
    let product = matvec(matrix, vector);
}

pub fn after() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::ones([2, 3], &device);
    let vector = Tensor::<B, 1>::ones([3], &device);
    let product = matvec(matrix, vector);
    // Check
    assert_eq!(product.into_data().to_vec::<f32>().unwrap(), [3.0, 3.0]);
}
