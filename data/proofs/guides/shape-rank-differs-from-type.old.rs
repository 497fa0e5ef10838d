//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<3>(1, 3);
    let dims = flat.dims();
}

pub fn after() {
    let device = Default::default();
    let features = Tensor::<B, 4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<2>(1, 3);
    let dims = flat.dims();
    // Check
    assert_eq!(dims, [8, 256]);
}
