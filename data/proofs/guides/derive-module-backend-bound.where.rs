//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Model<B>
    where
        B: Backend,
    {
        linear: Linear<B>,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    // Check
    let model = Model::<NdArray> { linear: LinearConfig::new(2, 3).init(&Default::default()) };
    assert_eq!(model.num_params(), 9);
}
