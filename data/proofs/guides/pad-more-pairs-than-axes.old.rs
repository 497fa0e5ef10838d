//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::ops::PadMode;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let tokens = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let padded = tokens.pad([(0, 0), (0, 2)], PadMode::Constant(0.0));
}

pub fn after() {
    let device = Default::default();
    let tokens = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let padded = tokens.pad([(0, 2)], PadMode::Constant(0.0));
    // Check
    assert_eq!(padded.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0, 0.0, 0.0]);
}
