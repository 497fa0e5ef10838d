//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let loss = Tensor::<1>::from_data([1.0, 3.0], &device).mean();
    let value = loss.item();
}

pub fn after() {
    let device = Device::flex();
    let loss = Tensor::<1>::from_data([1.0, 3.0], &device).mean();
    let value = loss.into_scalar::<f32>();
    // Check
    assert_eq!(value, 2.0);
}
