//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([0.2, 0.8], &device);
    let mask = x > 0.5;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([0.2, 0.8], &device);
    let mask = x.greater_elem(0.5);
    // Check
    assert_eq!(mask.try_into_vec_as::<bool>().unwrap(), [false, true]);
}
