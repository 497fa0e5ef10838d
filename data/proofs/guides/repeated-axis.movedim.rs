//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let image = Tensor::<3>::ones([32, 24, 3], &device);
    let channels_first = image.movedim(vec![2, -1], vec![0, 1]);
}

pub fn after() {
    let device = Device::flex();
    let image = Tensor::<3>::ones([32, 24, 3], &device);
    let channels_first = image.movedim(vec![2], vec![0]);
    // Check
    assert_eq!(channels_first.dims(), [3, 32, 24]);
}
