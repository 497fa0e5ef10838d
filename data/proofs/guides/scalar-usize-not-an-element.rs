//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([2.0, 4.0], &device);
    let [count] = x.dims();
    let mean = x.sum() / count;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([2.0, 4.0], &device);
    let [count] = x.dims();
    let mean = x.sum() / count as f32;
    // Check
    assert_eq!(mean.into_scalar::<f32>(), 3.0);
}
