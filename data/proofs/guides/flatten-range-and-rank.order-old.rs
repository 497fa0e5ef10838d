//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<2>(3, 1);
}

pub fn after() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<2>(1, 3);
    // Check
    assert_eq!(flat.dims(), [8, 256]);
}
