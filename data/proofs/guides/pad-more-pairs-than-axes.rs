//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::ops::PadMode;

pub fn before() {
    let device = Device::flex();
    let tokens = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let padded = tokens.pad([(0, 0), (0, 2)], PadMode::Constant(0.0));
}

pub fn after() {
    let device = Device::flex();
    let tokens = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let padded = tokens.pad([(0, 2)], PadMode::Constant(0.0));
    // Check
    assert_eq!(padded.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0, 0.0, 0.0]);
}
