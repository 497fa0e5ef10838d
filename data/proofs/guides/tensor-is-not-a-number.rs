//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let losses = Tensor::<1>::from_data([1.0, 3.0], &device);
    let mean: f32 = losses.mean();
}

pub fn after() {
    let device = Device::flex();
    let losses = Tensor::<1>::from_data([1.0, 3.0], &device);
    let mean: f32 = losses.mean().into_scalar::<f32>();
    // Check
    assert_eq!(mean, 2.0);
}
