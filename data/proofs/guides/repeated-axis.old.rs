//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let image = Tensor::<B, 3>::ones([32, 24, 3], &device);
    let channels_first = image.permute([-1, 0, 2]);
}

pub fn after() {
    let device = Default::default();
    let image = Tensor::<B, 3>::ones([32, 24, 3], &device);
    let channels_first = image.permute([2, 0, 1]);
    // Check
    assert_eq!(channels_first.dims(), [3, 32, 24]);
}
