//! burn: >=0.19, <0.20

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let i = 1;
    let element = x.slice([i..i]);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let i = 1;
    let element = x.slice([i..i + 1]);
    // Check
    assert_eq!(element.into_scalar(), 2.0);
}
