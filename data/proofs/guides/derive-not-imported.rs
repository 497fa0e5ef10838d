//! burn: >=0.19

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Config, Debug)]
    struct ModelConfig {
        hidden: usize,
    }
}

pub fn after() {
    use burn::prelude::*;
    #[derive(Config, Debug)]
    struct ModelConfig {
        hidden: usize,
    }
    // Check
    assert_eq!(ModelConfig::new(8).hidden, 8);
}
