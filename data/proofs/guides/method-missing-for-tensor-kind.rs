//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let mask = Tensor::<1, Bool>::from_data([true, false, true], &device);
    let count = mask.sum();
}

pub fn after() {
    let device = Device::flex();
    let mask = Tensor::<1, Bool>::from_data([true, false, true], &device);
    let count = mask.int().sum();
    // Check
    assert_eq!(count.into_scalar::<i32>(), 2);
}
