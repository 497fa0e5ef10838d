//! burn: >=0.22
//! solution: 3

use burn::prelude::*;
use burn::tensor::Distribution;

pub fn before() {
    let device = Device::flex();
    let kept = Tensor::<1>::random([1000], Distribution::Bernoulli(50.0), &device);
}

pub fn after() {
    let device = Device::flex();
    let kept = Tensor::<1>::random([1000], Distribution::Bernoulli(0.5), &device);
    // Check
    assert!((kept.mean().into_scalar::<f32>() - 0.5).abs() < 0.2);
}
