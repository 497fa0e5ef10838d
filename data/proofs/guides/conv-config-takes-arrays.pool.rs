//! burn: >=0.19

use burn::nn::pool::MaxPool2dConfig;

#[cfg(feature = "broken")]
pub fn before() {
    let config = MaxPool2dConfig::new(2);
}

pub fn after() {
    let config = MaxPool2dConfig::new([2, 2]);
    // Check
    assert_eq!(config.kernel_size, [2, 2]);
}
