//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([1.0, 2.0]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([1.0, 2.0], &device);
    // Check
    assert_eq!(x.device(), device);
}
