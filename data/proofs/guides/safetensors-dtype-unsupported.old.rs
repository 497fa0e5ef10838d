//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::module::Quantizer;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;
use burn::tensor::quantization::{Calibration, QuantScheme, QuantStore};
use burn_store::{BurnpackStore, ModuleSnapshot, SafetensorsStore};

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
    let quantized = trained.clone().quantize_weights(&mut quantizer);
    let mut store = SafetensorsStore::from_file("model.safetensors");
    quantized.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 4).init::<B>(&device));
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let mut quantizer = Quantizer { calibration: Calibration::MinMax, scheme };
    let quantized = trained.clone().quantize_weights(&mut quantizer);
    let mut store = BurnpackStore::from_file("model.bpk");
    quantized.save_into(&mut store).unwrap();
    // Check
    let mut model = LinearConfig::new(4, 4).init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    assert!(matches!(model.weight.val().dtype(), DType::QFloat(_)));
    let error = (model.weight.val().dequantize() - trained.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.01);
}
