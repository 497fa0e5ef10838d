//! burn: >=0.22

use burn::nn::EmbeddingConfig;
use burn::nn::attention::{MhaInput, MultiHeadAttentionConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let embedding = EmbeddingConfig::new(100, 8).init(&device);
    let attention = MultiHeadAttentionConfig::new(16, 4).init(&device);
    let x = embedding.forward(Tensor::from_ints([[1, 2, 3]], &device));
    let output = attention.forward(MhaInput::self_attn(x));
}

pub fn after() {
    let device = Device::flex();
    let embedding = EmbeddingConfig::new(100, 16).init(&device);
    let attention = MultiHeadAttentionConfig::new(16, 4).init(&device);
    let x = embedding.forward(Tensor::from_ints([[1, 2, 3]], &device));
    let output = attention.forward(MhaInput::self_attn(x));
    // Check
    assert_eq!(output.context.dims(), [1, 3, 16]);
}
