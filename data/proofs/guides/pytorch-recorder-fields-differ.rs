//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn::record::{FullPrecisionSettings, Recorder};
use burn_import::pytorch::{LoadArgs, PyTorchFileRecorder};

type B = NdArray;

#[derive(Module, Debug)]
struct Net<B: Backend> {
    head: Linear<B>,
}

pub fn before() {
    let device = Default::default();
    let args = LoadArgs::new("model.pt".into());
    let recorder = PyTorchFileRecorder::<FullPrecisionSettings>::default();
    let record: NetRecord<B> = recorder.load(args, &device).unwrap();
}

pub fn after() {
    let device = Default::default();
    let args = LoadArgs::new("model.pt".into()).with_key_remap(r"^model\.(.*)", "$1");
    let recorder = PyTorchFileRecorder::<FullPrecisionSettings>::default();
    let record: NetRecord<B> = recorder.load(args, &device).unwrap();
    // Check
    let model = LinearConfig::new(4, 2).init::<B>(&device).load_record(record.head);
    let output = model.forward(Tensor::<B, 2>::ones([1, 4], &device));
    output.into_data().assert_eq(&TensorData::from([[106.0, 222.0]]), false);
}
