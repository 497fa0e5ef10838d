//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::lu_decomposition;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let covariance = Tensor::<B, 2>::ones([2, 2], &device);
    let (lu, pivots) = lu_decomposition(covariance);
}

pub fn after() {
    let device = Default::default();
    let covariance = Tensor::<B, 2>::ones([2, 2], &device);
    let covariance = covariance + Tensor::eye(2, &device) * 1e-4;
    let (lu, pivots) = lu_decomposition(covariance);
    // Check
    assert!((lu.slice([1..2, 1..2]).into_scalar() - 2e-4).abs() < 1e-5);
}
