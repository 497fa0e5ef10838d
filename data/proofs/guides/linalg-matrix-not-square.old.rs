//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::linalg::det;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let matrices = Tensor::<B, 2>::eye(2, &device).unsqueeze_dim::<3>(2).repeat_dim(2, 3); // [2, 2, batch]
    let determinants = det::<B, 3, 2, 1>(matrices);
}

pub fn after() {
    let device = Default::default();
    let matrices = Tensor::<B, 2>::eye(2, &device).unsqueeze_dim::<3>(2).repeat_dim(2, 3); // [2, 2, batch]
    let determinants = det::<B, 3, 2, 1>(matrices.permute([2, 0, 1]));
    // Check
    assert_eq!(determinants.into_data().to_vec::<f32>().unwrap(), [1.0; 3]);
}
