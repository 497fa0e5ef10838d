//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::DropoutConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let dropout = DropoutConfig::new(20.0).init();
}

pub fn after() {
    let dropout = DropoutConfig::new(0.2).init();
    // Check
    let device = Default::default();
    let kept = dropout.forward(Tensor::<B, 1>::ones([1000], &device)).max();
    assert_eq!(kept.into_scalar(), 1.25);
}
