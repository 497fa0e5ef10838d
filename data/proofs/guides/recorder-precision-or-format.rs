//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn::record::{CompactRecorder, DefaultRecorder};

type B = NdArray;

#[derive(Module, Debug)]
struct Trained<B: Backend> {
    head: Linear<B>,
}

#[derive(Module, Debug)]
struct Renamed<B: Backend> {
    output: Linear<B>,
}

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn before() {
    let device = Default::default();
    let layer = || LinearConfig::new(4, 2).init::<B>(&device);
    let trained = train(Trained { head: layer() });
    trained.clone().save_file("model", &CompactRecorder::new()).unwrap();
    let model = Renamed { output: layer() };
    let model = model.load_file("model", &DefaultRecorder::new(), &device).unwrap();
}

pub fn after() {
    let device = Default::default();
    let layer = || LinearConfig::new(4, 2).init::<B>(&device);
    let trained = train(Trained { head: layer() });
    trained.clone().save_file("model", &CompactRecorder::new()).unwrap();
    let model = Trained { head: layer() };
    let model = model.load_file("model", &DefaultRecorder::new(), &device).unwrap();
    // Check
    let error = (model.head.weight.val() - trained.head.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.001);
}
