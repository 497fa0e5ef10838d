//! burn: >=0.19, <0.20

use burn::backend::NdArray;
use burn::nn::pool::MaxPool2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let pool = MaxPool2dConfig::new([2, 2]).with_strides([0, 0]).init();
    let output = pool.forward(Tensor::<B, 4>::ones([1, 1, 4, 4], &device));
}

pub fn after() {
    let device = Default::default();
    let pool = MaxPool2dConfig::new([2, 2]).with_strides([2, 2]).init();
    let output = pool.forward(Tensor::<B, 4>::ones([1, 1, 4, 4], &device));
    // Check
    assert_eq!(output.dims(), [1, 1, 2, 2]);
}
