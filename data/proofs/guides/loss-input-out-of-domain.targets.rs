//! burn: >=0.22
//! solution: 4

use burn::nn::loss::{PoissonNllLossConfig, Reduction};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let output = Tensor::<1>::zeros([2], &device);
    let counts = Tensor::<1>::from_floats([0.0, 4.0], &device);
    let poisson = PoissonNllLossConfig::new().init();
    let loss = poisson.forward(output, (counts - 2.0) / 2.0, Reduction::Mean);
}

pub fn after() {
    let device = Device::flex();
    let output = Tensor::<1>::zeros([2], &device);
    let counts = Tensor::<1>::from_floats([0.0, 4.0], &device);
    let poisson = PoissonNllLossConfig::new().init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
    // Check
    assert_eq!(loss.into_scalar::<f32>(), 1.0);
}
