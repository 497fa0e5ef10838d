//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    // Check
    let device = Default::default();
    let model = Model { linear: LinearConfig::new(2, 3).init::<B>(&device) };
    assert_eq!(model.num_params(), 9);
}
