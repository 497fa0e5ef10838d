//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([-1.0, 2.0], &device);
    let mask = x.clone().greater_elem(0.0);
    let kept = x * mask;
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_data([-1.0, 2.0], &device);
    let mask = x.clone().greater_elem(0.0);
    let kept = x * mask.float();
    // Check
    assert_eq!(kept.sum().into_scalar::<f32>(), 2.0);
}
