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
    use burn::record::CompactRecorder;

    let device = Default::default();
    let config = LinearConfig::new(4, 2);
    let trained = train(config.init::<B>(&device));
    trained.clone().save_file("model", &CompactRecorder::new()).unwrap();

    let model = config.init::<B>(&device);
    let model = model.load_file("model", &CompactRecorder::new(), &device).unwrap();
    // Check
    let error = (model.weight.val() - trained.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.001);
}
