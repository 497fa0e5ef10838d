//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::Distribution;

pub fn before() {
    let device = Device::flex();
    let noise = Tensor::<1>::random([100], Distribution::Uniform(1.0, -1.0), &device);
}

pub fn after() {
    let device = Device::flex();
    let noise = Tensor::<1>::random([100], Distribution::Uniform(-1.0, 1.0), &device);
    // Check
    assert!(noise.abs().max().into_scalar::<f32>() <= 1.0);
}
