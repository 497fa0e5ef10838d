//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex().autodiff();
    let model = LinearConfig::new(3, 2).init(&device);
    let eval_model = model.eval();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let model = LinearConfig::new(3, 2).init(&device);
    let eval_model = model.valid();
    // Check
    assert!(!eval_model.weight.is_require_grad());
}
