//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let (a, b) = (Tensor::<2>::ones([2, 3], &device), Tensor::<1>::ones([3], &device));
    let product = Tensor::<2>::einsum("ij,j->i", [a.into(), b.into()]);
}

pub fn after() {
    let device = Device::flex();
    let (a, b) = (Tensor::<2>::ones([2, 3], &device), Tensor::<1>::ones([3], &device));
    let product = Tensor::<1>::einsum("ij,j->i", [a.into(), b.into()]);
    // Check
    assert_eq!(product.try_into_vec_as::<f32>().unwrap(), [3.0, 3.0]);
}
