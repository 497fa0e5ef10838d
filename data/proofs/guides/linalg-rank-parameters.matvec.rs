//! burn: >=0.22
//! solution: 4

use burn::linalg::matvec;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let matrix = Tensor::<2>::ones([2, 3], &device);
    let vector = Tensor::<2>::ones([3, 1], &device);
    let product = matvec(matrix, vector);
}

pub fn after() {
    let device = Device::flex();
    let matrix = Tensor::<2>::ones([2, 3], &device);
    let vector = Tensor::<1>::ones([3], &device);
    let product = matvec(matrix, vector);
    // Check
    assert_eq!(product.try_into_vec_as::<f32>().unwrap(), [3.0, 3.0]);
}
