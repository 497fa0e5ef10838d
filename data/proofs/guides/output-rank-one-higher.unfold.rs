//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let signal = Tensor::<1>::ones([6], &device);
    let windows = signal.unfold::<1, _>(0, 2, 2);
}

pub fn after() {
    let device = Device::flex();
    let signal = Tensor::<1>::ones([6], &device);
    let windows = signal.unfold::<2, _>(0, 2, 2);
    // Check
    assert_eq!(windows.dims(), [3, 2]);
}
