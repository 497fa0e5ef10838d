//! burn: >=0.22
//! solution: 3

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Clone, Debug)]
    struct Block {
        linear: Linear,
    }
    #[derive(Module, Debug)]
    struct Model {
        block: Block,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Block {
        linear: Linear,
    }
    #[derive(Module, Debug)]
    struct Model {
        block: Block,
    }
    // Check
    let linear = LinearConfig::new(2, 3).init(&Device::flex());
    assert_eq!(Model { block: Block { linear } }.num_params(), 9);
}
