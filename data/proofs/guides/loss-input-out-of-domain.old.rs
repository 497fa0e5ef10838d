//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::{PoissonNllLossConfig, Reduction};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_floats([-1.0], &device);
    let counts = Tensor::<B, 1>::from_floats([2.0], &device);
    let poisson = PoissonNllLossConfig::new().with_log_input(false).init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
}

pub fn after() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_floats([-1.0], &device);
    let counts = Tensor::<B, 1>::from_floats([2.0], &device);
    let poisson = PoissonNllLossConfig::new().with_log_input(true).init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
    // Check
    assert!((loss.into_scalar() - 2.3679).abs() < 1e-3);
}
