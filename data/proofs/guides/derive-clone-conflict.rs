//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug, Clone)]
    struct Model {
        linear: nn::Linear,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model {
        linear: nn::Linear,
    }
    // Check
    let model = Model { linear: nn::LinearConfig::new(2, 3).init(&Device::flex()) };
    assert_eq!(model.clone().num_params(), 9);
}
