//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{ModuleSnapshot, SafetensorsStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    trained.save_into(&mut SafetensorsStore::from_file("original.safetensors")).unwrap();
    let bytes = std::fs::read("original.safetensors").unwrap();
    std::fs::write("copy.safetensors", &bytes[..bytes.len() - 8]).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut SafetensorsStore::from_file("copy.safetensors")).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    trained.save_into(&mut SafetensorsStore::from_file("original.safetensors")).unwrap();
    let bytes = std::fs::read("original.safetensors").unwrap();
    std::fs::write("copy.safetensors", &bytes).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut SafetensorsStore::from_file("copy.safetensors")).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
