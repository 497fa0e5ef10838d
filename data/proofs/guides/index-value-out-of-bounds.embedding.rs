//! burn: >=0.22

use burn::nn::EmbeddingConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let embedding = EmbeddingConfig::new(3, 4).init(&device);
    let ids = Tensor::<2, Int>::from_ints([[1, 2, 3]], &device);
    let vectors = embedding.forward(ids);
}

pub fn after() {
    let device = Device::flex();
    let embedding = EmbeddingConfig::new(3, 4).init(&device);
    let ids = Tensor::<2, Int>::from_ints([[1, 2, 3]], &device);
    let vectors = embedding.forward(ids - 1);
    // Check
    assert_eq!(
        vectors.try_into_vec_as::<f32>().unwrap(),
        embedding.weight.val().try_into_vec_as::<f32>().unwrap()
    );
}
