//! burn: >=0.22

use burn::linalg::det;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let matrix = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let determinant = det::<2, 1, 0>(matrix);
}

pub fn after() {
    let device = Device::flex();
    let matrix = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let determinant = det::<3, 2, 1>(matrix.unsqueeze());
    // Check
    assert_eq!(determinant.into_scalar::<f32>(), -2.0);
}
