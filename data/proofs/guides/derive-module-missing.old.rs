//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    let linear = LinearConfig::new(2, 3).init::<B>(&Default::default());
    let model = Model { linear };
    let count = model.num_params();
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    let linear = LinearConfig::new(2, 3).init::<B>(&Default::default());
    let model = Model { linear };
    let count = model.num_params();
    // Check
    assert_eq!(count, 9);
}
