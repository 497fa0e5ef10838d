//! burn: >=0.19, <0.21
//! solution: 2

use burn::module::Ignored;
use burn::prelude::*;

#[derive(Clone, Debug)]
struct Settings {
    temperature: f32,
}

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: nn::Linear<B>,
        settings: Settings,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: nn::Linear<B>,
        settings: Ignored<Settings>,
    }
    // Check
    let model = Model::<burn::backend::NdArray> {
        linear: nn::LinearConfig::new(2, 3).init(&Default::default()),
        settings: Ignored(Settings { temperature: 0.7 }),
    };
    assert_eq!(model.num_params(), 9);
}
