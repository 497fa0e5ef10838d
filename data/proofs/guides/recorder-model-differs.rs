//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn::record::DefaultRecorder;

type B = NdArray;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    layers: Vec<Linear<B>>,
}

fn model_with_layers(count: usize, device: &Device<B>) -> Model<B> {
    Model { layers: (0..count).map(|_| LinearConfig::new(4, 4).init(device)).collect() }
}

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn before() {
    let device = Default::default();
    let recorder = DefaultRecorder::new();
    let trained = train(model_with_layers(3, &device));
    trained.clone().save_file("model", &recorder).unwrap();
    let model = model_with_layers(2, &device);
    let model = model.load_file("model", &recorder, &device).unwrap();
}

pub fn after() {
    let device = Default::default();
    let recorder = DefaultRecorder::new();
    let trained = train(model_with_layers(3, &device));
    trained.clone().save_file("model", &recorder).unwrap();
    let model = model_with_layers(3, &device);
    let model = model.load_file("model", &recorder, &device).unwrap();
    // Check
    assert_eq!(
        model.layers[2].weight.val().into_data(),
        trained.layers[2].weight.val().into_data()
    );
}
