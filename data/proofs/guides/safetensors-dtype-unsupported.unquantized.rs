//! burn: >=0.19, <0.20
//! solution: 2

use burn::backend::NdArray;
use burn::module::Quantizer;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;
use burn::tensor::quantization::{Calibration, QuantScheme, QuantStore};
use burn_store::{ModuleSnapshot, SafetensorsStore};

type B = NdArray;

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

pub fn before() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 4).init::<B>(&device));
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let mut quantizer = Quantizer { calibration: Calibration::MinMax, scheme };
    let saved = trained.clone().quantize_weights(&mut quantizer);
    saved.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let mut model = LinearConfig::new(4, 4).init::<B>(&device);
    model.load_from(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 4).init::<B>(&device));
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let mut quantizer = Quantizer { calibration: Calibration::MinMax, scheme };
    let saved = trained.clone();
    saved.save_into(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let mut model = LinearConfig::new(4, 4).init::<B>(&device);
    model.load_from(&mut SafetensorsStore::from_file("model.safetensors")).unwrap();
    let model = model.quantize_weights(&mut quantizer);
    // Check
    assert!(matches!(model.weight.val().dtype(), DType::QFloat(_)));
    let error = (model.weight.val().dequantize() - trained.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.01);
}
