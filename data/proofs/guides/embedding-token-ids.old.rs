//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::EmbeddingConfig;

    let device = Default::default();
    let ids = Tensor::<B, 2, Int>::from_ints([[0, 7, 100]], &device);
    let largest = ids.clone().max().into_scalar().elem::<i64>() as usize;
    let embedding = EmbeddingConfig::new(largest + 1, 16).init::<B>(&device);
    let vectors = embedding.forward(ids);
    // Check
    assert_eq!(vectors.dims(), [1, 3, 16]);
}
