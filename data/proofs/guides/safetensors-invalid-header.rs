//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{BurnpackStore, ModuleSnapshot, SafetensorsStore};

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model.bpk").unwrap();
    let mut model = LinearConfig::new(4, 2).init(&device);
    let mut store = SafetensorsStore::from_file("model.bpk");
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.clone().save_file("model.bpk").unwrap();
    let mut model = LinearConfig::new(4, 2).init(&device);
    let mut store = BurnpackStore::from_file("model.bpk");
    model.load_from(&mut store).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
