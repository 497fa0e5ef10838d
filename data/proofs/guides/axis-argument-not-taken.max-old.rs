//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 3.0], [7.0, 5.0]], &device);
    let largest = x.max(1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 3.0], [7.0, 5.0]], &device);
    let largest = x.max_dim(1);
    // Check
    assert_eq!(largest.into_data().to_vec::<f32>().unwrap(), [3.0, 7.0]);
}
