//! burn: >=0.22
//! solution: 5

use burn::nn::activation::CeluConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let celu = CeluConfig::new().with_alpha(0.0).init();
}

pub fn after() {
    let device = Device::flex();
    let celu = CeluConfig::new().with_alpha(1.0).init();
    // Check
    let output = celu.forward(Tensor::<1>::from_floats([-1.0], &device));
    assert!((output.into_scalar::<f32>() - (-1f32).exp_m1()).abs() < 1e-6);
}
