//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([1, 3], &device);
    let layer = LinearConfig::new(3, 2).init::<B>(&device);
    let output = x.matmul(layer.weight);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([1, 3], &device);
    let layer = LinearConfig::new(3, 2).init::<B>(&device);
    let output = x.matmul(layer.weight.val());
    // Check
    assert_eq!(output.dims(), [1, 2]);
}
