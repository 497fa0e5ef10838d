//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([1, 3], &device);
    let output = model.valid().forward(input);
}

pub fn after() {
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([1, 3], &device);
    let output = model.valid().forward(input.inner());
    // Check
    assert_eq!(output.dims(), [1, 2]);
}
