//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device).valid();
}

pub fn after() {
    use burn::module::AutodiffModule;
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device).valid();
    // Check
    assert!(!model.weight.is_require_grad());
}
