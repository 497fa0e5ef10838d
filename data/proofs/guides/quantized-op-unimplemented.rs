//! burn: >=0.19, <0.22
//! solution: 4

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, QuantStore};

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let weights = Tensor::<B, 2>::ones([4, 4], &device);
    let quantized = weights.quantize_dynamic(&scheme);
}

pub fn after() {
    let device = Default::default();
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let weights = Tensor::<B, 2>::ones([4, 4], &device);
    let quantized = weights.inner().quantize_dynamic(&scheme);
    // Check
    assert!((quantized.dequantize().sum().into_scalar() - 16.0).abs() < 0.1);
}
