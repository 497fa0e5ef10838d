//! burn: >=0.22

use burn::module::Quantizer;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{BurnpackStore, ModuleSnapshot, SafetensorsStore};
use burn::tensor::DType;
use burn::tensor::quantization::{Calibration, QuantScheme, QuantValue};

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 4).init(&device);
    let scheme = QuantScheme::default().with_value(QuantValue::Q8S);
    let mut quantizer = Quantizer::new(Calibration::MinMax, scheme);
    let quantized = trained.clone().quantize_weights(&mut quantizer);
    let mut store = SafetensorsStore::from_file("model.safetensors");
    quantized.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 4).init(&device);
    let scheme = QuantScheme::default().with_value(QuantValue::Q8S);
    let mut quantizer = Quantizer::new(Calibration::MinMax, scheme);
    let quantized = trained.clone().quantize_weights(&mut quantizer);
    let mut store = BurnpackStore::from_file("model.bpk");
    quantized.save_into(&mut store).unwrap();
    // Check
    let mut model = LinearConfig::new(4, 4).init(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    assert!(matches!(model.weight.val().dtype(), DType::QFloat(_)));
    let error = (model.weight.val().dequantize() - trained.weight.val()).abs().max();
    assert!(error.into_scalar::<f32>() < 0.01);
}
