//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn after() {
    use burn::module::Quantizer;
    use burn::nn::LinearConfig;
    use burn::tensor::quantization::{Calibration, QuantScheme, QuantValue};

    let device = Device::flex();
    let model = LinearConfig::new(32, 16).init(&device);
    let original = model.weight.val();

    let scheme = QuantScheme::default().with_value(QuantValue::Q8S);
    let mut quantizer = Quantizer::new(Calibration::MinMax, scheme);
    let quantized = model.valid().quantize_weights(&mut quantizer);
    // Check
    assert!(matches!(quantized.weight.val().dtype(), DType::QFloat(_)));
    let x = Tensor::<2>::ones([1, 32], &device);
    assert_eq!(quantized.forward(x).dims(), [1, 16]);
    let error = quantized.weight.val().dequantize() - original;
    assert!(error.abs().max().into_scalar::<f32>() < 0.01);
}
