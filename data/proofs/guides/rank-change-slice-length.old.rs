//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let pooled = Tensor::<B, 4>::ones([8, 16, 1, 1], &device);
    let features = pooled.squeeze_dim::<2>(2);
}

pub fn after() {
    let device = Default::default();
    let pooled = Tensor::<B, 4>::ones([8, 16, 1, 1], &device);
    let features = pooled.squeeze_dim::<3>(2);
    // Check
    assert_eq!(features.dims(), [8, 16, 1]);
}
