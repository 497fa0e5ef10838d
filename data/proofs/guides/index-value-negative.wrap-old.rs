//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([10.0, 20.0, 30.0], &device);
    let indices = Tensor::<B, 1, Int>::from_data([0, -1], &device);
    let ends = x.select(0, indices);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([10.0, 20.0, 30.0], &device);
    let indices = Tensor::<B, 1, Int>::from_data([0, -1], &device);
    let ends = x.select(0, (indices + 3) % 3);
    // Check
    assert_eq!(ends.into_data().to_vec::<f32>().unwrap(), [10.0, 30.0]);
}
