//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::{DType, quantization::QuantScheme};

pub fn before() {
    let device = Device::flex();
    let weights = Tensor::<2>::ones([4, 4], &device).quantize_dynamic(&QuantScheme::default());
    let floats = weights.cast(DType::F32);
}

pub fn after() {
    let device = Device::flex();
    let weights = Tensor::<2>::ones([4, 4], &device).quantize_dynamic(&QuantScheme::default());
    let floats = weights.dequantize().cast(DType::F32);
    // Check
    assert_eq!(floats.dtype(), DType::F32);
    assert!((floats.sum().into_scalar::<f32>() - 16.0).abs() < 0.1);
}
