//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let values = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0, 4.0], &device);
    let lower = values.tril(0);
}

pub fn after() {
    let device = Default::default();
    let values = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0, 4.0], &device);
    let lower = values.reshape([2, 2]).tril(0);
    // Check
    assert_eq!(lower.into_data().to_vec::<f32>().unwrap(), [1.0, 0.0, 3.0, 4.0]);
}
