//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::EmbeddingConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let embedding = EmbeddingConfig::new(3, 4).init::<B>(&device);
    let ids = Tensor::<B, 2, Int>::from_ints([[1, 2, 3]], &device);
    let vectors = embedding.forward(ids);
}

pub fn after() {
    let device = Default::default();
    let embedding = EmbeddingConfig::new(3, 4).init::<B>(&device);
    let ids = Tensor::<B, 2, Int>::from_ints([[1, 2, 3]], &device);
    let vectors = embedding.forward(ids - 1);
    // Check
    assert_eq!(
        vectors.into_data().to_vec::<f32>().unwrap(),
        embedding.weight.val().into_data().to_vec::<f32>().unwrap()
    );
}
