//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::from_floats([[1.0, 3.0], [7.0, 5.0]], &device);
    let largest = x.max(1);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::from_floats([[1.0, 3.0], [7.0, 5.0]], &device);
    let largest = x.max_dim(1);
    // Check
    assert_eq!(largest.try_into_vec_as::<f32>().unwrap(), [3.0, 7.0]);
}
