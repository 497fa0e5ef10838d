//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 3, 4], &device);
    let moved = x.movedim(vec![0, 1], vec![2]);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 3, 4], &device);
    let moved = x.movedim(vec![0, 1], vec![2, 0]);
    // Check
    assert_eq!(moved.dims(), [3, 4, 2]);
}
