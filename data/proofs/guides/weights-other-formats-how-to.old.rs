//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn after() {
    use burn::module::Quantizer;
    use burn::tensor::quantization::{Calibration, QuantScheme, QuantStore};
    use burn_store::{ModuleSnapshot, PyTorchToBurnAdapter, SafetensorsStore};

    let device = Default::default();
    let mut model = LinearConfig::new(4, 4).with_bias(false).init::<B>(&device);
    let store = SafetensorsStore::from_file("model.safetensors");
    model.load_from(&mut store.with_from_adapter(PyTorchToBurnAdapter)).unwrap();

    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let mut quantizer = Quantizer { calibration: Calibration::MinMax, scheme };
    let model = model.quantize_weights(&mut quantizer);
    // Check
    assert!(matches!(model.weight.val().dtype(), DType::QFloat(_)));
    let expected = Tensor::<B, 1, Int>::arange(0..16, &device).float().reshape([4, 4]).transpose();
    let error = (model.weight.val().dequantize() - expected).abs().max();
    assert!(error.into_scalar() < 0.1);
}
