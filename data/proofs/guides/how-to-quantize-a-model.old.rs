//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn after() {
    use burn::module::Quantizer;
    use burn::nn::LinearConfig;
    use burn::tensor::quantization::{Calibration, QuantScheme, QuantStore, QuantValue};

    let device = Default::default();
    let model = LinearConfig::new(32, 16).init::<B>(&device);
    let original = model.weight.val();

    let scheme = QuantScheme::default().with_value(QuantValue::Q8S);
    let scheme = scheme.with_store(QuantStore::Native); // for NdArray
    let mut quantizer = Quantizer { calibration: Calibration::MinMax, scheme };
    let quantized = model.quantize_weights(&mut quantizer);
    // Check
    assert!(matches!(quantized.weight.val().dtype(), DType::QFloat(_)));
    let x = Tensor::<B, 2>::ones([1, 32], &device);
    assert_eq!(quantized.forward(x).dims(), [1, 16]);
    let error = quantized.weight.val().dequantize() - original;
    assert!(error.abs().max().into_scalar() < 0.01);
}
