//! burn: >=0.22
//! solution: 2

use burn::nn::loss::{HuberLossConfig, Reduction};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let huber = HuberLossConfig::new(-1.0).init();
    let output = Tensor::<1>::from_floats([3.0], &device);
    let loss = huber.forward(output, Tensor::zeros([1], &device), Reduction::Mean);
}

pub fn after() {
    let device = Device::flex();
    let huber = HuberLossConfig::new(1.0).init();
    let output = Tensor::<1>::from_floats([3.0], &device);
    let loss = huber.forward(output, Tensor::zeros([1], &device), Reduction::Mean);
    // Check
    assert_eq!(loss.into_scalar::<f32>(), 2.5);
}
