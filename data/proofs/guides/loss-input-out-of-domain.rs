//! burn: >=0.22

use burn::nn::loss::{PoissonNllLossConfig, Reduction};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let output = Tensor::<1>::from_floats([-1.0], &device);
    let counts = Tensor::<1>::from_floats([2.0], &device);
    let poisson = PoissonNllLossConfig::new().with_log_input(false).init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
}

pub fn after() {
    let device = Device::flex();
    let output = Tensor::<1>::from_floats([-1.0], &device);
    let counts = Tensor::<1>::from_floats([2.0], &device);
    let poisson = PoissonNllLossConfig::new().with_log_input(true).init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
    // Check
    assert!((loss.into_scalar::<f32>() - 2.3679).abs() < 1e-3);
}
