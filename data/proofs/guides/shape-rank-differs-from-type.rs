//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let features = Tensor::<4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<3>(1, 3);
    let dims = flat.dims();
}

pub fn after() {
    let device = Device::flex();
    let features = Tensor::<4>::ones([8, 16, 4, 4], &device);
    let flat = features.flatten::<2>(1, 3);
    let dims = flat.dims();
    // Check
    assert_eq!(dims, [8, 256]);
}
