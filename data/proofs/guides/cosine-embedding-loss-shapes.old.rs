//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::CosineEmbeddingLossConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let left = Tensor::<B, 2>::ones([4, 8], &device);
    let target = Tensor::ones([1], &device);
    let loss = CosineEmbeddingLossConfig::new().init().forward(left.clone(), left, target);
}

pub fn after() {
    let device = Default::default();
    let left = Tensor::<B, 2>::ones([4, 8], &device);
    let target = Tensor::ones([4], &device);
    let loss = CosineEmbeddingLossConfig::new().init().forward(left.clone(), left, target);
    // Check
    assert!(loss.into_scalar().abs() < 1e-4);
}
