//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let steps = Tensor::<1>::arange(0..3, &device);
}

pub fn after() {
    let device = Device::flex();
    let steps = Tensor::<1, Int>::arange(0..3, &device).float();
    // Check
    assert_eq!(steps.try_into_vec_as::<f32>().unwrap(), [0.0, 1.0, 2.0]);
}
