//! burn: >=0.19, <0.22
//! solution: 4

use burn::backend::NdArray;
use burn::nn::loss::{PoissonNllLossConfig, Reduction};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let output = Tensor::<B, 1>::zeros([2], &device);
    let counts = Tensor::<B, 1>::from_floats([0.0, 4.0], &device);
    let poisson = PoissonNllLossConfig::new().init();
    let loss = poisson.forward(output, (counts - 2.0) / 2.0, Reduction::Mean);
}

pub fn after() {
    let device = Default::default();
    let output = Tensor::<B, 1>::zeros([2], &device);
    let counts = Tensor::<B, 1>::from_floats([0.0, 4.0], &device);
    let poisson = PoissonNllLossConfig::new().init();
    let loss = poisson.forward(output, counts, Reduction::Mean);
    // Check
    assert_eq!(loss.into_scalar(), 1.0);
}
