//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::BatchNormConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn after() {
    let device = Default::default();
    let model = BatchNormConfig::new(1).init::<B>(&device);
    let input = Tensor::<B, 2>::from_floats([[1.0], [3.0]], &device);
    let output = model.valid().forward(input.clone().inner()); // as after PyTorch's eval()
    // Check
    // A fresh layer's running statistics change nothing, but the batch's own would centre it.
    assert!((output.mean().into_scalar() - 2.0).abs() < 1e-3);
    assert!(model.forward(input).mean().into_scalar().abs() < 1e-3);
}
