//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([5, 8, 4, 4], &device); // the last, smaller batch
    let flat = features.reshape([32, 128]);
}

pub fn after() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([5, 8, 4, 4], &device); // the last, smaller batch
    let [batch, channels, height, width] = features.dims();
    let flat = features.reshape([batch, channels * height * width]);
    // Check
    assert_eq!(flat.dims(), [5, 128]);
}
