//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let flat = x.view([6]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let flat = x.reshape([6]);
    // Check
    assert_eq!(flat.dims(), [6]);
}
