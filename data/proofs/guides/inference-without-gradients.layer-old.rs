//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device);
    let eval_model = model.eval();
}

pub fn after() {
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device);
    let eval_model = model.valid();
    // Check
    assert!(!eval_model.weight.is_require_grad());
}
