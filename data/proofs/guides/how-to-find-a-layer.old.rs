//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::conv::Conv2dConfig;
    use burn::nn::transformer::TransformerEncoderConfig;
    use burn::nn::{BatchNormConfig, DropoutConfig, EmbeddingConfig, LinearConfig};

    let device = Default::default();
    let linear = LinearConfig::new(8, 4).with_bias(false).init::<B>(&device);
    let embedding = EmbeddingConfig::new(100, 8).init::<B>(&device);
    let conv = Conv2dConfig::new([3, 16], [3, 3]).init::<B>(&device);
    let norm = BatchNormConfig::new(16).init::<B>(&device);
    let encoder = TransformerEncoderConfig::new(8, 32, 2, 6).init::<B>(&device);
    let dropout = DropoutConfig::new(0.1).init();
    // Check
    assert!(linear.bias.is_none());
    let tokens = Tensor::<B, 2, Int>::zeros([2, 5], &device);
    assert_eq!(linear.forward(dropout.forward(embedding.forward(tokens))).dims(), [2, 5, 4]);
    assert_eq!(
        norm.forward(conv.forward(Tensor::ones([1, 3, 5, 5], &device))).dims(),
        [1, 16, 3, 3]
    );
    assert_eq!(encoder.layers.len(), 6);
}
