//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let wider = x.unsqueeze::<3>(1);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let wider = x.unsqueeze_dim::<3>(1);
    // Check
    assert_eq!(wider.dims(), [2, 1, 3]);
}
