//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::ops::PadMode;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let series = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let windows: Tensor<B, 2> = series.unfold(0, 4, 1);
}

pub fn after() {
    let device = Default::default();
    let series = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let series = series.pad([(0, 4 - 3)], PadMode::Constant(0.0));
    let windows: Tensor<B, 2> = series.unfold(0, 4, 1);
    // Check
    assert_eq!(windows.dims(), [1, 4]);
    assert_eq!(windows.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0, 3.0, 0.0]);
}
