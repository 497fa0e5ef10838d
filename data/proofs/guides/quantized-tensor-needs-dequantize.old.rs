//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, QuantStore};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let weights = Tensor::<B, 2>::ones([4, 4], &device).quantize_dynamic(&scheme);
    let row = Tensor::<B, 2>::ones([1, 4], &device);
    let joined = Tensor::cat(vec![weights, row], 0);
}

pub fn after() {
    let device = Default::default();
    let scheme = QuantScheme::default().with_store(QuantStore::Native);
    let weights = Tensor::<B, 2>::ones([4, 4], &device).quantize_dynamic(&scheme);
    let row = Tensor::<B, 2>::ones([1, 4], &device);
    let joined = Tensor::cat(vec![weights.dequantize(), row], 0);
    // Check
    assert!((joined.sum().into_scalar() - 20.0).abs() < 0.1);
}
