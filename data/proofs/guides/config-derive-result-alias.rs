//! burn: >=0.19

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    use std::io::Result;
    #[derive(Config, Debug)]
    struct ModelConfig {
        hidden: usize,
    }
    fn save(config: &ModelConfig) -> Result<()> {
        config.save("config.json")
    }
}

pub fn after() {
    #[derive(Config, Debug)]
    struct ModelConfig {
        hidden: usize,
    }
    fn save(config: &ModelConfig) -> std::io::Result<()> {
        config.save("config.json")
    }
    // Check
    save(&ModelConfig::new(8)).unwrap();
    assert_eq!(ModelConfig::load("config.json").unwrap().hidden, 8);
}
