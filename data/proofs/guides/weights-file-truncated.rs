//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("original.bpk").unwrap();
    let bytes = std::fs::read("original.bpk").unwrap();
    std::fs::write("copy.bpk", &bytes[..bytes.len() - 8]).unwrap();
    let model = LinearConfig::new(4, 2).init(&device).load_file("copy.bpk");
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("original.bpk").unwrap();
    let bytes = std::fs::read("original.bpk").unwrap();
    std::fs::write("copy.bpk", &bytes).unwrap();
    let model = LinearConfig::new(4, 2).init(&device).load_file("copy.bpk");
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
