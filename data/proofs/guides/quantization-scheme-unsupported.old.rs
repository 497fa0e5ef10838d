//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, QuantStore, QuantValue};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let weights = Tensor::<B, 2>::ones([4, 4], &device);
    let scheme = QuantScheme::default();
    let quantized = weights.quantize_dynamic(&scheme);
}

pub fn after() {
    let device = Default::default();
    let weights = Tensor::<B, 2>::ones([4, 4], &device);
    let scheme = QuantScheme::default().with_value(QuantValue::Q8S).with_store(QuantStore::Native);
    let quantized = weights.quantize_dynamic(&scheme);
    // Check
    assert!((quantized.dequantize().sum().into_scalar() - 16.0).abs() < 0.1);
}
