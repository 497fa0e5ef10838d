//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_floats([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1).squeeze_dim::<1>(0);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_floats([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1).squeeze_dim::<1>(1);
    // Check
    assert_eq!(classes.into_data().to_vec::<i64>().unwrap(), [1, 0]);
}
