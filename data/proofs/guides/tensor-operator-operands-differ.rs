//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::zeros([2, 2], &device);
    let bias = Tensor::<1>::from_data([1.0, 2.0], &device);
    let y = x + bias;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::zeros([2, 2], &device);
    let bias = Tensor::<1>::from_data([1.0, 2.0], &device);
    let y = x + bias.unsqueeze();
    // Check
    assert_eq!(y.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0, 1.0, 2.0]);
}
