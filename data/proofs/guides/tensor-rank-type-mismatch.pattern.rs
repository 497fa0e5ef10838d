//! burn: >=0.22
//! solution: 5

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([2, 5, 8], &device);
    let [batch, width] = x.dims();
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<3>::ones([2, 5, 8], &device);
    let [batch, _, width] = x.dims();
    // Check
    assert_eq!([batch, width], [2, 8]);
}
