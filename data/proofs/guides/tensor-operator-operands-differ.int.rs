//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([0.5, 2.0], &device);
    let counts = Tensor::<1, Int>::from_data([2, 3], &device);
    let totals = x * counts;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([0.5, 2.0], &device);
    let counts = Tensor::<1, Int>::from_data([2, 3], &device);
    let totals = x * counts.float();
    // Check
    assert_eq!(totals.try_into_vec_as::<f32>().unwrap(), [1.0, 6.0]);
}
