//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let data = Tensor::<B, 1>::from_data([0.25], &device).into_data();
    let values = data.to_vec().unwrap();
}

pub fn after() {
    let device = Default::default();
    let data = Tensor::<B, 1>::from_data([0.25], &device).into_data();
    let values = data.to_vec::<f32>().unwrap();
    // Check
    assert_eq!(values, [0.25]);
}
