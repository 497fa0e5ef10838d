//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let row = Tensor::<B, 2>::ones([1, 3], &device);
    let rows = row.expand([4]);
}

pub fn after() {
    let device = Default::default();
    let row = Tensor::<B, 2>::ones([1, 3], &device);
    let rows = row.expand([4, 3]);
    // Check
    assert_eq!(rows.dims(), [4, 3]);
}
