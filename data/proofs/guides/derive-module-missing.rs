//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Debug)]
    struct Model {
        linear: Linear,
    }
    let linear = LinearConfig::new(2, 3).init(&Device::flex().autodiff());
    let model = Model { linear };
    let count = model.num_params();
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model {
        linear: Linear,
    }
    let linear = LinearConfig::new(2, 3).init(&Device::flex().autodiff());
    let model = Model { linear };
    let count = model.num_params();
    // Check
    assert_eq!(count, 9);
}
