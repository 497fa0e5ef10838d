//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn after() {
    use burn::record::{BinBytesRecorder, BinFileRecorder, FullPrecisionSettings, Recorder};

    let device = Default::default();
    let trained = train(LinearConfig::new(4, 2).init::<B>(&device));
    let saver = BinFileRecorder::<FullPrecisionSettings>::new();
    trained.clone().save_file("model", &saver).unwrap();

    let bytes = std::fs::read("model.bin").unwrap();
    let recorder = BinBytesRecorder::<FullPrecisionSettings>::default();
    let record = recorder.load(bytes, &device).unwrap();
    let model = LinearConfig::new(4, 2).init::<B>(&device).load_record(record);
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
