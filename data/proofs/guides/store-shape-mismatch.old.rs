//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{BurnToPyTorchAdapter, ModuleSnapshot, PyTorchToBurnAdapter, SafetensorsStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let path = "from_pytorch.safetensors";
    let mut export = SafetensorsStore::from_file(path).with_to_adapter(BurnToPyTorchAdapter);
    trained.save_into(&mut export).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = SafetensorsStore::from_file(path);
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let path = "from_pytorch.safetensors";
    let mut export = SafetensorsStore::from_file(path).with_to_adapter(BurnToPyTorchAdapter);
    trained.save_into(&mut export).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = SafetensorsStore::from_file(path).with_from_adapter(PyTorchToBurnAdapter);
    model.load_from(&mut store).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
