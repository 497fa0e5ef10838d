//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{ModuleSnapshot, SafetensorsStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    trained.save_into(&mut SafetensorsStore::from_file("artifacts/model.safetensors")).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    std::fs::create_dir_all("artifacts").unwrap();
    trained.save_into(&mut SafetensorsStore::from_file("artifacts/model.safetensors")).unwrap();
    // Check
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut SafetensorsStore::from_file("artifacts/model.safetensors")).unwrap();
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
