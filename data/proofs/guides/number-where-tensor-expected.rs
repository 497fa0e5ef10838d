//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([2.0, 3.0], &device);
    let squares = x.powf(2.0);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([2.0, 3.0], &device);
    let squares = x.powf_scalar(2.0);
    // Check
    assert_eq!(squares.try_into_vec_as::<f32>().unwrap(), [4.0, 9.0]);
}
