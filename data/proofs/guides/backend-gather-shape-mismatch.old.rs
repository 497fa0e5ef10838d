//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], &device);
    let rows = x.select(0, Tensor::from_ints([2, 0], &device));
    // Check
    assert_eq!(rows.into_data().to_vec::<f32>().unwrap(), [5.0, 6.0, 1.0, 2.0]);
}
