//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let steps = Tensor::<B, 1>::arange(0..3, &device);
}

pub fn after() {
    let device = Default::default();
    let steps = Tensor::<B, 1, Int>::arange(0..3, &device).float();
    // Check
    assert_eq!(steps.into_data().to_vec::<f32>().unwrap(), [0.0, 1.0, 2.0]);
}
