//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{ModuleSnapshot, PytorchStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = PytorchStore::from_file("checkpoint.pt").with_top_level_key("state_dict");
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = PytorchStore::from_file("checkpoint.pt").with_top_level_key("model");
    model.load_from(&mut store).unwrap();
    // Check
    let output = model.forward(Tensor::<B, 2>::ones([1, 4], &device));
    output.into_data().assert_eq(&TensorData::from([[106.0, 222.0]]), false);
}
