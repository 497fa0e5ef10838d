//! burn: >=0.19
//! solution: 3

use burn::nn::LinearConfig;

#[cfg(feature = "broken")]
pub fn before() {
    LinearConfig::new(2, 3).save("config.json").unwrap();
}

pub fn after() {
    use burn::config::Config;
    LinearConfig::new(2, 3).save("config.json").unwrap();
    // Check
    assert_eq!(LinearConfig::load("config.json").unwrap().d_output, 3);
}
