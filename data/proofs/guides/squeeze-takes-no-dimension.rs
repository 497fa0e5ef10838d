//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 1], &device);
    let y = x.squeeze::<1>(1);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 1], &device);
    let y = x.squeeze_dim::<1>(1);
    // Check
    assert_eq!(y.dims(), [4]);
}
