//! burn: >=0.22
//! solution: 2

use burn::nn::LinearConfig;
use burn::tensor::Device;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let count = LinearConfig::new(2, 3).init(&device).num_params();
}

pub fn after() {
    use burn::module::Module;
    let device = Device::flex();
    let count = LinearConfig::new(2, 3).init(&device).num_params();
    // Check
    assert_eq!(count, 9);
}
