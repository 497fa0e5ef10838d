//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let b = Tensor::<B, 1>::from_floats([4.0, 5.0, 6.0], &device);
    let product = a.matmul(b);
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let b = Tensor::<B, 1>::from_floats([4.0, 5.0, 6.0], &device);
    let product = a.dot(b);
    // Check
    assert_eq!(product.into_scalar(), 32.0);
}
