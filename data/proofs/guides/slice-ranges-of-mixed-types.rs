//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 3], &device);
    let top = x.slice([0..2, ..]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 3], &device);
    let top = x.slice(s![0..2, ..]);
    // Check
    assert_eq!(top.dims(), [2, 3]);
}
