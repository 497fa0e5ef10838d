//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::ops::PadMode;

pub fn before() {
    let device = Device::flex();
    let series = Tensor::<1>::from_floats([1.0, 2.0, 3.0], &device);
    let windows: Tensor<2> = series.unfold(0, 4, 1);
}

pub fn after() {
    let device = Device::flex();
    let series = Tensor::<1>::from_floats([1.0, 2.0, 3.0], &device);
    let series = series.pad([(0, 4 - 3)], PadMode::Constant(0.0));
    let windows: Tensor<2> = series.unfold(0, 4, 1);
    // Check
    assert_eq!(windows.dims(), [1, 4]);
    assert_eq!(windows.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0, 3.0, 0.0]);
}
