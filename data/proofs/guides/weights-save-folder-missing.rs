//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("artifacts/model.bpk").unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    std::fs::create_dir_all("artifacts").unwrap();
    trained.clone().save_file("artifacts/model.bpk").unwrap();
    // Check
    let model = LinearConfig::new(4, 2).init(&device).load_file("artifacts/model.bpk");
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
