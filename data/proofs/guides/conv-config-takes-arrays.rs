//! burn: >=0.19

use burn::nn::conv::Conv2dConfig;

#[cfg(feature = "broken")]
pub fn before() {
    let config = Conv2dConfig::new(3, 16, 3);
}

pub fn after() {
    let config = Conv2dConfig::new([3, 16], [3, 3]);
    // Check
    assert_eq!((config.channels, config.kernel_size), ([3, 16], [3, 3]));
}
