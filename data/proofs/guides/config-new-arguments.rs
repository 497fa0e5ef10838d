//! burn: >=0.19

use burn::prelude::*;

#[derive(Config, Debug)]
struct ModelConfig {
    hidden: usize,
    #[config(default = 0.5)]
    dropout: f64,
}

#[cfg(feature = "broken")]
pub fn before() {
    let config = ModelConfig::new(128, 0.3);
}

pub fn after() {
    let config = ModelConfig::new(128).with_dropout(0.3);
    // Check
    assert_eq!((config.hidden, config.dropout), (128, 0.3));
}
