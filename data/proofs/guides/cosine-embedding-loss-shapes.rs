//! burn: >=0.22

use burn::nn::loss::CosineEmbeddingLossConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let left = Tensor::<2>::ones([4, 8], &device);
    let target = Tensor::ones([1], &device);
    let loss = CosineEmbeddingLossConfig::new().init().forward(left.clone(), left, target);
}

pub fn after() {
    let device = Device::flex();
    let left = Tensor::<2>::ones([4, 8], &device);
    let target = Tensor::ones([4], &device);
    let loss = CosineEmbeddingLossConfig::new().init().forward(left.clone(), left, target);
    // Check
    assert!(loss.into_scalar::<f32>().abs() < 1e-4);
}
