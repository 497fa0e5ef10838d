//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, QuantStore, QuantValue};

pub fn before() {
    let device = Device::ndarray();
    let weights = Tensor::<2>::ones([4, 4], &device);
    let scheme = QuantScheme::default();
    let quantized = weights.quantize_dynamic(&scheme);
}

pub fn after() {
    let device = Device::ndarray();
    let weights = Tensor::<2>::ones([4, 4], &device);
    let scheme = QuantScheme::default().with_value(QuantValue::Q8S).with_store(QuantStore::Native);
    let quantized = weights.quantize_dynamic(&scheme);
    // Check
    assert!((quantized.dequantize().sum().into_scalar::<f32>() - 16.0).abs() < 0.1);
}
