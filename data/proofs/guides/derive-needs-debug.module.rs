//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module)]
    struct Model {
        linear: Linear,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model {
        linear: Linear,
    }
    // Check
    let device = Device::flex();
    let model = Model { linear: LinearConfig::new(2, 3).init(&device) };
    assert_eq!(model.num_params(), 9);
}
