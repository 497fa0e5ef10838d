//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::cuda(0);
    let x = Tensor::<1>::ones([2], &device);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::ones([2], &device);
    // Check
    assert_eq!(x.sum().into_scalar::<f32>(), 2.0);
}
