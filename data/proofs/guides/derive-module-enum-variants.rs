//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    enum Activation {
        Relu,
        Gelu,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    enum Activation {
        Relu(nn::Relu),
        Gelu(nn::Gelu),
    }
    // Check
    assert_eq!(Activation::Relu(nn::Relu::new()).num_params(), 0);
}
