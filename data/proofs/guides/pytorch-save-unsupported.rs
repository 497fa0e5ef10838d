//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{
    BurnToPyTorchAdapter, ModuleSnapshot, ModuleStore, PytorchStore, SafetensorsStore,
};

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let mut store = PytorchStore::from_file("model.pt");
    trained.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let mut store =
        SafetensorsStore::from_file("model.safetensors").with_to_adapter(BurnToPyTorchAdapter);
    trained.save_into(&mut store).unwrap();
    // Check
    let mut saved = SafetensorsStore::from_file("model.safetensors");
    let weight = saved.get_tensor("weight").unwrap().unwrap();
    assert_eq!(weight.shape.to_vec(), [2, 4]);
}
