//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::ops::PadMode;

pub fn before() {
    let device = Device::flex();
    let signal = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let padded = signal.pad([(2, 2)], PadMode::Reflect);
}

pub fn after() {
    let device = Device::flex();
    let signal = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let padded = signal.pad([(2, 2)], PadMode::Edge);
    // Check
    assert_eq!(padded.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 1.0, 2.0, 2.0, 2.0]);
}
