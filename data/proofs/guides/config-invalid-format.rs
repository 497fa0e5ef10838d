//! burn: >=0.19

use burn::prelude::*;

#[derive(Config, Debug)]
struct ModelConfig {
    hidden: usize,
    classes: usize,
}

pub fn before() {
    let json = r#"{"hidden": 64}"#;
    std::fs::write("config.json", json).unwrap();
    let config = ModelConfig::load("config.json").unwrap();
}

pub fn after() {
    let json = r#"{"hidden": 64, "classes": 10}"#;
    std::fs::write("config.json", json).unwrap();
    let config = ModelConfig::load("config.json").unwrap();
    // Check
    assert_eq!((config.hidden, config.classes), (64, 10));
}
