//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 2.0], [4.0, 3.0]], &device);
    let classes = scores.argmax(-1);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_floats([[1.0, 2.0], [4.0, 3.0]], &device);
    let classes = scores.argmax(1);
    // Check
    assert_eq!(classes.float().into_data().to_vec::<f32>().unwrap(), [1.0, 0.0]);
}
