//! burn: >=0.22
//! solution: 2

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    std::fs::create_dir_all("artifacts").unwrap();
    trained.clone().save_file("artifacts/model.bpk").unwrap();
    let model = LinearConfig::new(4, 2).init(&device);
    let model = model.load_file("model.bpk");
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    std::fs::create_dir_all("artifacts").unwrap();
    trained.clone().save_file("artifacts/model.bpk").unwrap();
    let model = LinearConfig::new(4, 2).init(&device);
    let model = model.load_file("artifacts/model.bpk");
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
