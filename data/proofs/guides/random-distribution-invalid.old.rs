//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Distribution;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let noise = Tensor::<B, 1>::random([100], Distribution::Uniform(1.0, -1.0), &device);
}

pub fn after() {
    let device = Default::default();
    let noise = Tensor::<B, 1>::random([100], Distribution::Uniform(-1.0, 1.0), &device);
    // Check
    assert!(noise.abs().max().into_scalar() <= 1.0);
}
