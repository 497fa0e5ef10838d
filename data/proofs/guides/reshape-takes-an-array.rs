//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let y = x.reshape((3, 2));
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let y = x.reshape([3, 2]);
    // Check
    assert_eq!(y.dims(), [3, 2]);
}
