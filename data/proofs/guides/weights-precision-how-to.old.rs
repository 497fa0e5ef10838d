//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn after() {
    use burn::record::CompactRecorder;

    let device = Default::default();
    let trained = train(LinearConfig::new(64, 64).init::<B>(&device));
    trained.clone().save_file("model", &CompactRecorder::new()).unwrap();

    let model = LinearConfig::new(64, 64).init::<B>(&device);
    let model = model.load_file("model", &CompactRecorder::new(), &device).unwrap();
    // Check
    assert!(std::fs::metadata("model.mpk").unwrap().len() < 64 * 64 * 3);
    assert_eq!(model.weight.val().dtype(), DType::F32);
    let error = (model.weight.val() - trained.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.001);
}
