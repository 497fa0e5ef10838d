//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let pooled = Tensor::<B, 3>::ones([1, 16, 1], &device); // [batch, channels, 1]
    let features = pooled.squeeze::<2>();
}

pub fn after() {
    let device = Default::default();
    let pooled = Tensor::<B, 3>::ones([1, 16, 1], &device); // [batch, channels, 1]
    let features = pooled.squeeze_dim::<2>(2);
    // Check
    assert_eq!(features.dims(), [1, 16]);
}
