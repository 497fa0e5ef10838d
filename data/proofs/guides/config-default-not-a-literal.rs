//! burn: >=0.19

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Config, Debug)]
    struct ModelConfig {
        #[config(default = [3, 3])]
        kernel: [usize; 2],
    }
}

pub fn after() {
    #[derive(Config, Debug)]
    struct ModelConfig {
        #[config(default = "[3, 3]")]
        kernel: [usize; 2],
    }
    // Check
    assert_eq!(ModelConfig::new().kernel, [3, 3]);
}
