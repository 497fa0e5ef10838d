//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;

pub fn after() {
    use burn::module::Quantizer;
    use burn::store::{ModuleSnapshot, PyTorchToBurnAdapter, SafetensorsStore};
    use burn::tensor::quantization::{Calibration, QuantScheme, QuantValue};

    let device = Device::flex();
    let mut model = LinearConfig::new(4, 4).with_bias(false).init(&device);
    let store = SafetensorsStore::from_file("model.safetensors");
    model.load_from(&mut store.with_from_adapter(PyTorchToBurnAdapter)).unwrap();

    let scheme = QuantScheme::default().with_value(QuantValue::Q8S);
    let mut quantizer = Quantizer::new(Calibration::MinMax, scheme);
    let model = model.quantize_weights(&mut quantizer);
    // Check
    assert!(matches!(model.weight.val().dtype(), DType::QFloat(_)));
    let expected = Tensor::<1, Int>::arange(0..16, &device).float().reshape([4, 4]).transpose();
    let error = (model.weight.val().dequantize() - expected).abs().max();
    assert!(error.into_scalar::<f32>() < 0.1);
}
