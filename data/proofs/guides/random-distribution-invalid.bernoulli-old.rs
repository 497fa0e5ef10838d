//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Distribution;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let kept = Tensor::<B, 1>::random([1000], Distribution::Bernoulli(50.0), &device);
}

pub fn after() {
    let device = Default::default();
    let kept = Tensor::<B, 1>::random([1000], Distribution::Bernoulli(0.5), &device);
    // Check
    assert!((kept.mean().into_scalar() - 0.5).abs() < 0.2);
}
