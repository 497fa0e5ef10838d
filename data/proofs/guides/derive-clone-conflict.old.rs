//! burn: >=0.19, <0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug, Clone)]
    struct Model<B: Backend> {
        linear: nn::Linear<B>,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: nn::Linear<B>,
    }
    // Check
    let model = Model::<burn::backend::NdArray> {
        linear: nn::LinearConfig::new(2, 3).init(&Default::default()),
    };
    assert_eq!(model.clone().num_params(), 9);
}
