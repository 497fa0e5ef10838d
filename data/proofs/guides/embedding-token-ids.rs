//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::EmbeddingConfig;

    let device = Device::flex();
    let ids = Tensor::<2, Int>::from_ints([[0, 7, 100]], &device);
    let largest = ids.clone().max().into_scalar::<i64>() as usize;
    let embedding = EmbeddingConfig::new(largest + 1, 16).init(&device);
    let vectors = embedding.forward(ids);
    // Check
    assert_eq!(vectors.dims(), [1, 3, 16]);
}
