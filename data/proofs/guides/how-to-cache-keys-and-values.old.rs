//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::attention::generate_autoregressive_mask;
    use burn::nn::transformer::{TransformerEncoderConfig, TransformerEncoderInput};
    use burn::tensor::Distribution;

    let device = Default::default();
    let transformer = TransformerEncoderConfig::new(8, 16, 2, 1).init::<B>(&device);
    let mut sequence = Tensor::<B, 3>::random([1, 1, 8], Distribution::Default, &device);
    let mut cache = transformer.new_autoregressive_cache();
    for length in 1..=4 {
        let mask = generate_autoregressive_mask(1, length, &device);
        let input = TransformerEncoderInput::new(sequence.clone()).mask_attn(mask);
        let output = transformer.forward_autoregressive_inference(input, &mut cache);
        // A language model picks a token here, and appends its embedding.
        let next = output.slice(s![.., -1, ..]);
        sequence = Tensor::cat(vec![sequence, next], 1);
    }
    // Check
    let mask = generate_autoregressive_mask(1, 4, &device);
    let input = TransformerEncoderInput::new(sequence.clone().narrow(1, 0, 4)).mask_attn(mask);
    let uncached = transformer.forward(input);
    assert!(uncached.all_close(sequence.narrow(1, 1, 4), None, Some(1e-4)));
}
