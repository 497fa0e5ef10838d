//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::nn::loss::{MseLoss, Reduction};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let output = Tensor::<B, 2>::ones([2, 3], &device);
    let targets = output.zeros_like();
    let loss = MseLoss::new().forward(output, targets, Reduction::BatchMean);
}

pub fn after() {
    let device = Default::default();
    let output = Tensor::<B, 2>::ones([2, 3], &device);
    let targets = output.zeros_like();
    let loss = MseLoss::new().forward(output, targets, Reduction::Sum) / 2.0;
    // Check
    assert_eq!(loss.into_scalar(), 3.0);
}
