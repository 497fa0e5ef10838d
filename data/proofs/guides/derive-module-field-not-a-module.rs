//! burn: >=0.22

use burn::prelude::*;

#[derive(Clone, Debug)]
struct Settings {
    temperature: f32,
}

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Model {
        linear: nn::Linear,
        settings: Settings,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model {
        linear: nn::Linear,
        #[module(skip)]
        settings: Settings,
    }
    // Check
    let model = Model {
        linear: nn::LinearConfig::new(2, 3).init(&Device::flex()),
        settings: Settings { temperature: 0.7 },
    };
    assert_eq!(model.num_params(), 9);
}
