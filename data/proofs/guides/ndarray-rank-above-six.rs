//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::ndarray();
    let video = Tensor::<1>::ones([128], &device);
    let windows = video.reshape([2, 2, 2, 2, 2, 2, 2]);
}

pub fn after() {
    let device = Device::flex();
    let video = Tensor::<1>::ones([128], &device);
    let windows = video.reshape([2, 2, 2, 2, 2, 2, 2]);
    // Check
    assert_eq!(windows.dims(), [2; 7]);
}
