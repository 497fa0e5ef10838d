//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scale = Tensor::<B, 0>::from_floats([3.0], &device);
}

pub fn after() {
    let device = Default::default();
    let scale = Tensor::<B, 1>::from_floats([3.0], &device);
    // Check
    assert_eq!(scale.dims(), [1]);
    assert_eq!(scale.into_scalar(), 3.0);
}
