//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let (a, b) = (Tensor::<B, 2>::ones([2, 3], &device), Tensor::<B, 2>::ones([2, 1], &device));
    let joined = Tensor::cat(vec![a, b], 2);
}

pub fn after() {
    let device = Default::default();
    let (a, b) = (Tensor::<B, 2>::ones([2, 3], &device), Tensor::<B, 2>::ones([2, 1], &device));
    let joined = Tensor::cat(vec![a, b], 1);
    // Check
    assert_eq!(joined.dims(), [2, 4]);
}
