//! burn: >=0.22

use burn::nn::DropoutConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let dropout = DropoutConfig::new(20.0).init();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let dropout = DropoutConfig::new(0.2).init();
    // Check
    let kept = dropout.forward(Tensor::<1>::ones([1000], &device)).max();
    assert_eq!(kept.into_scalar::<f32>(), 1.25);
}
