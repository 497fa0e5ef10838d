//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{ModuleSnapshot, ModuleStore, SafetensorsStore};

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let store = SafetensorsStore::from_file("model.safetensors");
    let mut store = store.with_key_remapping("*bias", "beta");
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let store = SafetensorsStore::from_file("model.safetensors");
    let mut store = store.with_key_remapping(".*bias", "beta");
    // Check
    assert_eq!(store.keys().unwrap(), ["beta", "weight"]);
}
