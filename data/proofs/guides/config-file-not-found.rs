//! burn: >=0.19

use burn::prelude::*;

#[derive(Config, Debug)]
struct ModelConfig {
    hidden: usize,
    classes: usize,
}

pub fn before() {
    std::fs::create_dir_all("artifacts").unwrap();
    ModelConfig::new(64, 10).save("artifacts/config.json").unwrap();
    let config = ModelConfig::load("artifacts/config").unwrap();
}

pub fn after() {
    std::fs::create_dir_all("artifacts").unwrap();
    ModelConfig::new(64, 10).save("artifacts/config.json").unwrap();
    let config = ModelConfig::load("artifacts/config.json").unwrap();
    // Check
    assert_eq!(config.hidden, 64);
}
