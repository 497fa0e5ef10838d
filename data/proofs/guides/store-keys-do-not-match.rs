//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn::store::{ModuleSnapshot, SafetensorsStore};

#[derive(Module, Debug)]
struct Wrapper {
    model: Linear,
}

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let path = "model.safetensors";
    let wrapper = Wrapper { model: trained.clone() };
    wrapper.save_into(&mut SafetensorsStore::from_file(path)).unwrap();
    let mut model = LinearConfig::new(4, 2).init(&device);
    let mut store = SafetensorsStore::from_file(path);
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let path = "model.safetensors";
    let wrapper = Wrapper { model: trained.clone() };
    wrapper.save_into(&mut SafetensorsStore::from_file(path)).unwrap();
    let mut model = LinearConfig::new(4, 2).init(&device);
    let mut store = SafetensorsStore::from_file(path).with_key_remapping(r"^model\.", "");
    model.load_from(&mut store).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
