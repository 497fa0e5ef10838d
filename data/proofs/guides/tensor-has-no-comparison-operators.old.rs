//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([0.2, 0.8], &device);
    let mask = x > 0.5;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([0.2, 0.8], &device);
    let mask = x.greater_elem(0.5);
    // Check
    assert_eq!(mask.into_data().to_vec::<bool>().unwrap(), [false, true]);
}
