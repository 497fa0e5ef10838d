//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model.bpk").unwrap();
    let config = LinearConfig::new(4, 10);
    let model = config.init(&device).load_file("model.bpk");
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model.bpk").unwrap();
    let config = LinearConfig::new(4, 2);
    let model = config.init(&device).load_file("model.bpk");
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
