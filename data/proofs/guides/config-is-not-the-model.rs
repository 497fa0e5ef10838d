//! burn: >=0.22
//! solution: 2

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[derive(Config, Debug)]
struct ModelConfig {
    outputs: usize,
}

impl ModelConfig {
    fn init(&self, device: &Device) -> Linear {
        LinearConfig::new(2, self.outputs).init(device)
    }
}

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let count = ModelConfig::new(3).num_params();
}

pub fn after() {
    let device = Device::flex();
    let count = ModelConfig::new(3).init(&device).num_params();
    // Check
    assert_eq!(count, 9);
}
