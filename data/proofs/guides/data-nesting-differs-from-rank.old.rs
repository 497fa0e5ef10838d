//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    // Two levels of brackets make rank 2, whatever the sizes.
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    // Check
    assert_eq!(matrix.dims(), [2, 3]);
}
