//! burn: >=0.19

mod model {
    use burn::prelude::*;

    #[derive(Config, Debug)]
    pub struct ModelConfig {
        pub classes: usize,
    }
}

#[cfg(feature = "broken")]
pub fn before() {
    use guide::model::ModelConfig;
    let config = ModelConfig::new(10);
}

pub fn after() {
    use model::ModelConfig;
    let config = ModelConfig::new(10);
    // Check
    assert_eq!(config.classes, 10);
}
