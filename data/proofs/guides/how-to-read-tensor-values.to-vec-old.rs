//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let values: Vec<f32> = x.to_vec();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let values: Vec<f32> = x.into_data().convert::<f32>().to_vec().unwrap();
    // Check
    assert_eq!(values, [1.0, 2.0]);
}
