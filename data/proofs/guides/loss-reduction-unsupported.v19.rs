//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::nn::loss::{CosineEmbeddingLossConfig, Reduction};
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0]], &device);
    let b = Tensor::<B, 2>::from_floats([[0.0, 1.0]], &device);
    let cosine = CosineEmbeddingLossConfig::new().with_reduction(Reduction::Auto).init();
    let loss = cosine.forward(a, b, Tensor::from_ints([1], &device));
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0]], &device);
    let b = Tensor::<B, 2>::from_floats([[0.0, 1.0]], &device);
    let cosine = CosineEmbeddingLossConfig::new().with_reduction(Reduction::Mean).init();
    let loss = cosine.forward(a, b, Tensor::from_ints([1], &device));
    // Check
    assert_eq!(loss.into_scalar(), 1.0);
}
