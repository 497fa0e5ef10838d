//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig, Relu};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    enum Layer<B: Backend> {
        Dense(Linear<B>),
        Activation,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    enum Layer<B: Backend> {
        Dense(Linear<B>),
        Activation(Relu),
    }
    // Check
    let dense = Layer::<NdArray>::Dense(LinearConfig::new(2, 3).init(&Default::default()));
    assert_eq!(dense.num_params(), 9);
}
