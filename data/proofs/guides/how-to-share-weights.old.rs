//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::nn::EmbeddingConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let embedding = EmbeddingConfig::new(100, 8).init::<B>(&device);
    let tokens = Tensor::<B, 2, Int>::from_ints([[1, 2, 3]], &device);
    let hidden = embedding.forward(tokens); // [1, 3, 8]
    // The output layer is the same table, transposed.
    let logits = hidden.matmul(embedding.weight.val().transpose().unsqueeze()); // [1, 3, 100]
    // Check
    assert_eq!(logits.dims(), [1, 3, 100]);
    // No token looks the last row up, so its gradient is the output layer's.
    let gradient = embedding.weight.grad(&logits.sum().backward()).unwrap();
    assert!(gradient.slice(s![-1, ..]).abs().sum().into_scalar() > 0.0);
}
