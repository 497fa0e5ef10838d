//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    use burn::record::CompactRecorder;
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model", &CompactRecorder::new()).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model").unwrap();
    // Check
    let model = LinearConfig::new(4, 2).init(&device).load_file("model");
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
