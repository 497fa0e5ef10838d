//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::optim::{GradientsParams, Optimizer};
use burn::prelude::*;

type B = Autodiff<NdArray>;

fn new_model(device: &Device<B>) -> Linear<B> {
    LinearConfig::new(2, 1).init(device)
}

fn train(mut model: Linear<B>, optim: &mut impl Optimizer<Linear<B>, B>) -> Linear<B> {
    for _ in 0..3 {
        let loss = model.weight.val().powi_scalar(2).sum();
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        model = optim.step(0.1, model, grads);
    }
    model
}

pub fn after() {
    use burn::optim::{AdamConfig, Optimizer};
    use burn::record::{DefaultRecorder, Recorder};

    let device = Default::default();
    let mut optim = AdamConfig::new().init();
    let model = train(new_model(&device), &mut optim);
    let recorder = DefaultRecorder::new(); // full precision
    model.clone().save_file("model", &recorder).unwrap();
    recorder.record(optim.to_record(), "optimizer".into()).unwrap();

    // To go on later, load both.
    let loaded = new_model(&device).load_file("model", &recorder, &device).unwrap();
    let state = recorder.load("optimizer".into(), &device).unwrap();
    let mut loaded_optim = AdamConfig::new().init().load_record(state);
    let resumed = train(loaded, &mut loaded_optim);
    // Check
    let uninterrupted = train(model, &mut optim);
    assert_eq!(resumed.weight.val().into_data(), uninterrupted.weight.val().into_data());
}
