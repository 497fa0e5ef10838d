//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::attention::{MhaInput, MultiHeadAttentionConfig, generate_autoregressive_mask};

    let device = Default::default();
    let layer = MultiHeadAttentionConfig::new(16, 4).init::<B>(&device);
    let x = Tensor::<B, 3>::ones([2, 5, 16], &device);
    let mask = generate_autoregressive_mask(2, 5, &device);
    let output = layer.forward(MhaInput::self_attn(x).mask_attn(mask));
    // Check
    // The first position attends only to itself.
    let first = output.weights.slice([0..1, 0..1, 0..1]);
    assert_eq!(first.into_data().to_vec::<f32>().unwrap(), [1.0, 0.0, 0.0, 0.0, 0.0]);
}
