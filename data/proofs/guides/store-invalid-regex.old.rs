//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{ModuleSnapshot, SafetensorsStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    trained.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let store = SafetensorsStore::from_file("model.safetensors");
    let mut store = store.with_key_remapping("*bias", "beta");
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    trained.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let store = SafetensorsStore::from_file("model.safetensors");
    let mut store = store.with_key_remapping(".*bias", "beta");
    // Check
    let mut model = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    assert_eq!(model.load_from(&mut store).unwrap().unused, ["beta"]);
}
