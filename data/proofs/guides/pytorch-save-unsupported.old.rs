//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{BurnToPyTorchAdapter, ModuleSnapshot, PytorchStore, SafetensorsStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = PytorchStore::from_file("model.pt");
    trained.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store =
        SafetensorsStore::from_file("model.safetensors").with_to_adapter(BurnToPyTorchAdapter);
    trained.save_into(&mut store).unwrap();
    // Check
    let mut turned = LinearConfig::new(2, 4).with_bias(false).init::<B>(&device);
    turned.load_from(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    assert_eq!(turned.weight.val().transpose().into_data(), trained.weight.val().into_data());
}
