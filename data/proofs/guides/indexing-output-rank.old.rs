//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let table = Tensor::<B, 2>::ones([10, 4], &device);
    let ids = Tensor::<B, 2, Int>::from_ints([[1, 2, 3], [4, 5, 6]], &device);
    let rows = table.take::<2, 2>(0, ids);
}

pub fn after() {
    let device = Default::default();
    let table = Tensor::<B, 2>::ones([10, 4], &device);
    let ids = Tensor::<B, 2, Int>::from_ints([[1, 2, 3], [4, 5, 6]], &device);
    let rows = table.take::<2, 3>(0, ids);
    // Check
    assert_eq!(rows.dims(), [2, 3, 4]);
}
