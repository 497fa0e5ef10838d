//! burn: >=0.19

use burn::prelude::*;

pub fn after() {
    use burn::config::Config;

    #[derive(Config, Debug)]
    struct TrainingConfig {
        learning_rate: f64,
        #[config(default = 32)]
        batch_size: usize,
    }

    TrainingConfig::new(1e-3).save("config.json").unwrap();
    let config = TrainingConfig::load("config.json").unwrap();
    // Check
    assert_eq!((config.learning_rate, config.batch_size), (1e-3, 32));
}
