//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::EmbeddingConfig;
    use burn::nn::attention::{MhaInput, MultiHeadAttentionConfig};

    let device = Default::default();
    let d_model = 16;
    let embedding = EmbeddingConfig::new(100, d_model).init::<B>(&device);
    let layer = MultiHeadAttentionConfig::new(d_model, 4).init::<B>(&device);
    let x = embedding.forward(Tensor::from_ints([[1, 2, 3]], &device));
    let output = layer.forward(MhaInput::self_attn(x));
    // Check
    assert_eq!(output.context.dims(), [1, 3, 16]);
}
