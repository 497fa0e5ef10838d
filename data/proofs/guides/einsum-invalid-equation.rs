//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let a = Tensor::<2>::ones([2, 3], &device);
    let b = Tensor::<2>::ones([3, 2], &device);
    let product = Tensor::<2>::einsum("ij,jk->il", [a.into(), b.into()]);
}

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<2>::ones([2, 3], &device);
    let b = Tensor::<2>::ones([3, 2], &device);
    let product = Tensor::<2>::einsum("ij,jk->ik", [a.into(), b.into()]);
    // Check
    assert_eq!(product.try_into_vec_as::<f32>().unwrap(), [3.0; 4]);
}
