//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

type B = NdArray;

#[derive(Config, Debug)]
struct ModelConfig {
    outputs: usize,
}

impl ModelConfig {
    fn init(&self, device: &Device<B>) -> Linear<B> {
        LinearConfig::new(2, self.outputs).init(device)
    }
}

#[cfg(feature = "broken")]
pub fn before() {
    let device: Device<B> = Default::default();
    let count = ModelConfig::new(3).num_params();
}

pub fn after() {
    let device: Device<B> = Default::default();
    let count = ModelConfig::new(3).init(&device).num_params();
    // Check
    assert_eq!(count, 9);
}
