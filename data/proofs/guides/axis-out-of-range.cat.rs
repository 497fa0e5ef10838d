//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let (a, b) = (Tensor::<2>::ones([2, 3], &device), Tensor::<2>::ones([2, 1], &device));
    let joined = Tensor::cat(vec![a, b], 2);
}

pub fn after() {
    let device = Device::flex();
    let (a, b) = (Tensor::<2>::ones([2, 3], &device), Tensor::<2>::ones([2, 1], &device));
    let joined = Tensor::cat(vec![a, b], 1);
    // Check
    assert_eq!(joined.dims(), [2, 4]);
}
