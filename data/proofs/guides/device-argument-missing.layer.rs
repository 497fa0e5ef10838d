//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let layer = LinearConfig::new(3, 2).init();
}

pub fn after() {
    let device = Device::flex();
    let layer = LinearConfig::new(3, 2).init(&device);
    // Check
    assert_eq!(layer.devices(), [device]);
}
