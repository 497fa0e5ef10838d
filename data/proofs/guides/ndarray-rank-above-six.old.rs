//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::{Flex, NdArray};
use burn::prelude::*;

pub fn before() {
    let device = Default::default();
    let video = Tensor::<NdArray, 1>::ones([128], &device);
    let windows = video.reshape([2, 2, 2, 2, 2, 2, 2]);
}

pub fn after() {
    let device = Default::default();
    let video = Tensor::<Flex, 1>::ones([128], &device);
    let windows = video.reshape([2, 2, 2, 2, 2, 2, 2]);
    // Check
    assert_eq!(windows.dims(), [2; 7]);
}
