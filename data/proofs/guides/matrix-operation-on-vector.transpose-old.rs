//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let values = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let column = values.transpose();
}

pub fn after() {
    let device = Default::default();
    let values = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let column = values.unsqueeze_dim::<2>(1);
    // Check
    assert_eq!(column.dims(), [3, 1]);
}
