//! burn: >=0.22

use burn::nn::loss::{MseLoss, Reduction};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let output = Tensor::<2>::ones([2, 3], &device);
    let targets = output.zeros_like();
    let loss = MseLoss::new().forward(output, targets, Reduction::BatchMean);
}

pub fn after() {
    let device = Device::flex();
    let output = Tensor::<2>::ones([2, 3], &device);
    let targets = output.zeros_like();
    let loss = MseLoss::new().forward(output, targets, Reduction::Sum) / 2.0;
    // Check
    assert_eq!(loss.into_scalar::<f32>(), 3.0);
}
