//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0, 3.0], &device);
    let squares = x.powf(2.0);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0, 3.0], &device);
    let squares = x.powf_scalar(2.0);
    // Check
    assert_eq!(squares.into_data().to_vec::<f32>().unwrap(), [4.0, 9.0]);
}
