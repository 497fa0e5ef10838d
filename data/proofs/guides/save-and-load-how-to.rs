//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let config = LinearConfig::new(4, 2);
    let trained = config.init(&device);
    trained.clone().save_file("model").unwrap();

    let model = config.init(&device).load_file("model");
    // Check
    assert!(std::path::Path::new("model.bpk").exists());
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
