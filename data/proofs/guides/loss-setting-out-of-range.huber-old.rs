//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::loss::{HuberLossConfig, Reduction};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let huber = HuberLossConfig::new(-1.0).init();
    let output = Tensor::<B, 1>::from_floats([3.0], &device);
    let loss = huber.forward(output, Tensor::zeros([1], &device), Reduction::Mean);
}

pub fn after() {
    let device = Default::default();
    let huber = HuberLossConfig::new(1.0).init();
    let output = Tensor::<B, 1>::from_floats([3.0], &device);
    let loss = huber.forward(output, Tensor::zeros([1], &device), Reduction::Mean);
    // Check
    assert_eq!(loss.into_scalar(), 2.5);
}
