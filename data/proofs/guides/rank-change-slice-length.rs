//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let pooled = Tensor::<4>::ones([8, 16, 1, 1], &device);
    let features = pooled.squeeze_dim::<2>(2);
}

pub fn after() {
    let device = Device::flex();
    let pooled = Tensor::<4>::ones([8, 16, 1, 1], &device);
    let features = pooled.squeeze_dim::<3>(2);
    // Check
    assert_eq!(features.dims(), [8, 16, 1]);
}
