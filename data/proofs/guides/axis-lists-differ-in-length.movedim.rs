//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([2, 3, 4], &device);
    let moved = x.movedim(vec![0, 1], vec![2]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([2, 3, 4], &device);
    let moved = x.movedim(vec![0, 1], vec![2, 0]);
    // Check
    assert_eq!(moved.dims(), [3, 4, 2]);
}
