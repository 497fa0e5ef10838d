//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let values: Vec<f32> = x.to_vec();
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let values: Vec<f32> = x.try_into_vec_as::<f32>().unwrap();
    // Check
    assert_eq!(values, [1.0, 2.0]);
}
