//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

// From 0.21, `burn-import` is this crate under its old name.
use burn_onnx as burn_import;

#[cfg(feature = "broken")]
pub fn before() {
    use burn_import::pytorch::PyTorchFileRecorder;
    let device = Default::default();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let record = PyTorchFileRecorder::default().load("model.pt".into(), &device).unwrap();
    let model = model.load_record(record);
}

pub fn after() {
    use burn_store::{ModuleSnapshot, PytorchStore};
    let device = Default::default();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut PytorchStore::from_file("model.pt")).unwrap();
    // Check
    let output = model.forward(Tensor::<B, 2>::ones([1, 4], &device));
    output.into_data().assert_eq(&TensorData::from([[106.0, 222.0]]), false);
}
