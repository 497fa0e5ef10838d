//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let swapped = x.swap_dims(1, 2);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let swapped = x.swap_dims(0, 1);
    // Check
    assert_eq!(swapped.dims(), [3, 2]);
}
