//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([-1.0, 2.0], &device);
    let mask = x.clone().greater_elem(0.0);
    let kept = x * mask;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([-1.0, 2.0], &device);
    let mask = x.clone().greater_elem(0.0);
    let kept = x * mask.float();
    // Check
    assert_eq!(kept.sum().into_scalar(), 2.0);
}
