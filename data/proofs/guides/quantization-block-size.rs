//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, ScaleDtype};

pub fn before() {
    let device = Device::flex();
    let weights = Tensor::<2>::ones([3, 12], &device);
    let scheme = QuantScheme::default().per_block([8], ScaleDtype::F32);
    let quantized = weights.quantize_dynamic(&scheme);
}

pub fn after() {
    let device = Device::flex();
    let weights = Tensor::<2>::ones([3, 12], &device);
    let scheme = QuantScheme::default().per_block([4], ScaleDtype::F32);
    let quantized = weights.quantize_dynamic(&scheme);
    // Check
    assert!((quantized.dequantize() - 1.0).abs().max().into_scalar::<f32>() < 0.01);
}
