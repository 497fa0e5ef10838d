//! burn: >=0.22

use burn::linalg::diag;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let matrix = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let diagonal = diag::<2, 2, _>(matrix);
}

pub fn after() {
    let device = Device::flex();
    let matrix = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let diagonal = diag::<2, 1, _>(matrix);
    // Check
    assert_eq!(diagonal.try_into_vec_as::<f32>().unwrap(), [1.0, 4.0]);
}
