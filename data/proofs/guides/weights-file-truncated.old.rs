//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::record::DefaultRecorder;

type B = NdArray;

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn before() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 2).init::<B>(&device));
    let recorder = DefaultRecorder::new();
    trained.clone().save_file("original", &recorder).unwrap();
    let bytes = std::fs::read("original.mpk").unwrap();
    std::fs::write("copy.mpk", &bytes[..bytes.len() - 40]).unwrap();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let model = model.load_file("copy", &recorder, &device).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 2).init::<B>(&device));
    let recorder = DefaultRecorder::new();
    trained.clone().save_file("original", &recorder).unwrap();
    let bytes = std::fs::read("original.mpk").unwrap();
    std::fs::write("copy.mpk", &bytes).unwrap();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let model = model.load_file("copy", &recorder, &device).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
