//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let mut total = 0.0;
    for value in x {
        total += value;
    }
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let mut total = 0.0;
    for value in x.try_into_vec_as::<f32>().unwrap() {
        total += value;
    }
    // Check
    assert_eq!(total, 3.0);
}
