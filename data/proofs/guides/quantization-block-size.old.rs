//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::quantization::{QuantLevel, QuantScheme, QuantStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let weights = Tensor::<B, 2>::ones([3, 12], &device);
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let scheme = scheme.with_level(QuantLevel::block([8]));
    let quantized = weights.quantize_dynamic(&scheme);
}

pub fn after() {
    let device = Default::default();
    let weights = Tensor::<B, 2>::ones([3, 12], &device);
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let scheme = scheme.with_level(QuantLevel::block([4]));
    let quantized = weights.quantize_dynamic(&scheme);
    // Check
    assert!((quantized.dequantize() - 1.0).abs().max().into_scalar() < 0.01);
}
