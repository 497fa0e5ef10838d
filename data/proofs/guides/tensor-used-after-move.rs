//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::zeros([2], &device);
    let y = x.exp() + x;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::zeros([2], &device);
    let y = x.clone().exp() + x;
    // Check
    assert_eq!(y.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0]);
}
