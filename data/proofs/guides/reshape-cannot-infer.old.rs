//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([2, 16, 4, 4], &device);
    let batch = features.dims()[0];
    let flat = features.reshape([-1, 400]);
}

pub fn after() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([2, 16, 4, 4], &device);
    let batch = features.dims()[0];
    let flat = features.reshape([batch as i32, -1]);
    // Check
    assert_eq!(flat.dims(), [2, 256]);
}
