//! burn: >=0.19, <0.21
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let video = Tensor::<B, 1>::ones([128], &device);
    let windows = video.reshape([2, 2, 2, 2, 2, 2, 2]);
}

pub fn after() {
    let device = Default::default();
    let video = Tensor::<B, 1>::ones([128], &device);
    let windows = video.reshape([2 * 2, 2, 2, 2, 2, 2]); // batch and time share an axis
    // Check
    assert_eq!(windows.dims(), [4, 2, 2, 2, 2, 2]);
}
