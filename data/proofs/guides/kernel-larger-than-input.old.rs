//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{PaddingConfig2d, conv::Conv2dConfig};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let config = Conv2dConfig::new([1, 4], [5, 5]);
    let output = config.init::<B>(&device).forward(Tensor::ones([1, 1, 3, 3], &device));
}

pub fn after() {
    let device = Default::default();
    let config = Conv2dConfig::new([1, 4], [5, 5]).with_padding(PaddingConfig2d::Same);
    let output = config.init::<B>(&device).forward(Tensor::ones([1, 1, 3, 3], &device));
    // Check
    assert_eq!(output.dims(), [1, 4, 3, 3]);
}
