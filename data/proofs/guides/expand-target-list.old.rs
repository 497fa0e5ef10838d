//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let positions = Tensor::<B, 1>::from_floats([0.0, 1.0, 2.0], &device);
    let batch = positions.expand([-1, 3]);
}

pub fn after() {
    let device = Default::default();
    let positions = Tensor::<B, 1>::from_floats([0.0, 1.0, 2.0], &device);
    let batch = positions.expand([2, -1]);
    // Check
    assert_eq!(batch.into_data().to_vec::<f32>().unwrap(), [0.0, 1.0, 2.0, 0.0, 1.0, 2.0]);
}
