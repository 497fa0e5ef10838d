//! burn: >=0.21, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::linalg;

    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[4.0, 1.0], [2.0, 3.0]], &device);
    let determinant = linalg::det::<B, 3, 2, 1>(a.unsqueeze());
    // Check
    assert!((determinant.into_scalar() - 10.0).abs() < 1e-4);
}
