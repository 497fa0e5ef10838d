//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let pooled = Tensor::<3>::ones([1, 16, 1], &device); // [batch, channels, 1]
    let features = pooled.squeeze::<2>();
}

pub fn after() {
    let device = Device::flex();
    let pooled = Tensor::<3>::ones([1, 16, 1], &device); // [batch, channels, 1]
    let features = pooled.squeeze_dim::<2>(2);
    // Check
    assert_eq!(features.dims(), [1, 16]);
}
