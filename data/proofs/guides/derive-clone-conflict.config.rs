//! burn: >=0.19

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Config, Debug, Clone)]
    struct ModelConfig {
        hidden: usize,
    }
}

pub fn after() {
    #[derive(Config, Debug)]
    struct ModelConfig {
        hidden: usize,
    }
    // Check
    assert_eq!(ModelConfig::new(8).clone().hidden, 8);
}
