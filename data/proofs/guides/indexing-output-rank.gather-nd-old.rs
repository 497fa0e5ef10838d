//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let table = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let points = Tensor::<B, 2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = table.gather_nd::<2, 2>(points);
}

pub fn after() {
    let device = Default::default();
    let table = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let points = Tensor::<B, 2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = table.gather_nd::<2, 1>(points);
    // Check
    assert_eq!(values.into_data().to_vec::<f32>().unwrap(), [2.0, 3.0]);
}
