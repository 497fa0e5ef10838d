//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::activation;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([-1.0, 2.0], &device);
    let y = x.relu();
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([-1.0, 2.0], &device);
    let y = activation::relu(x);
    // Check
    assert_eq!(y.try_into_vec_as::<f32>().unwrap(), [0.0, 2.0]);
}
