//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let prediction = Tensor::<B, 2>::from_floats([[0.5]], &device);
    let values = prediction.squeeze::<1>();
}

pub fn after() {
    let device = Default::default();
    let prediction = Tensor::<B, 2>::from_floats([[0.5]], &device);
    let values = prediction.squeeze_dim::<1>(1);
    // Check
    assert_eq!(values.dims(), [1]);
    assert_eq!(values.into_scalar(), 0.5);
}
