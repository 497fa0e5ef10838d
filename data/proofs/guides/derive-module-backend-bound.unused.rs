//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::Relu;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Block<B: Backend> {
        activation: Relu,
    }
}

pub fn after() {
    #[derive(Module, Clone, Debug)]
    struct Block {
        activation: Relu,
    }
    // Check
    assert_eq!(Module::<NdArray>::num_params(&Block { activation: Relu::new() }), 0);
}
