//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let mut total = Tensor::<1>::zeros([1], &device);
    let loss = Tensor::<1>::from_data([2.0], &device);
    total += loss;
}

pub fn after() {
    let device = Device::flex();
    let mut total = Tensor::<1>::zeros([1], &device);
    let loss = Tensor::<1>::from_data([2.0], &device);
    total = total + loss;
    // Check
    assert_eq!(total.into_scalar::<f32>(), 2.0);
}
