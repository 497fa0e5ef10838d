//! burn: >=0.22

use burn::linalg::det;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let matrices = Tensor::<2>::eye(2, &device).unsqueeze_dim::<3>(2).repeat_dim(2, 3); // [2, 2, batch]
    let determinants = det::<3, 2, 1>(matrices);
}

pub fn after() {
    let device = Device::flex();
    let matrices = Tensor::<2>::eye(2, &device).unsqueeze_dim::<3>(2).repeat_dim(2, 3); // [2, 2, batch]
    let determinants = det::<3, 2, 1>(matrices.permute([2, 0, 1]));
    // Check
    assert_eq!(determinants.try_into_vec_as::<f32>().unwrap(), [1.0; 3]);
}
