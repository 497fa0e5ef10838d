//! burn: >=0.21, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Clone, Debug)]
    struct Block<B: Backend> {
        linear: Linear<B>,
    }
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        block: Block<B>,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Block<B: Backend> {
        linear: Linear<B>,
    }
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        block: Block<B>,
    }
    // Check
    let linear = LinearConfig::new(2, 3).init::<NdArray>(&Default::default());
    assert_eq!(Model { block: Block { linear } }.num_params(), 9);
}
