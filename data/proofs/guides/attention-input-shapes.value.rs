//! burn: >=0.22
//! solution: 2

use burn::nn::attention::{MhaInput, MultiHeadAttentionConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let layer = MultiHeadAttentionConfig::new(8, 2).init(&device);
    let query = Tensor::<3>::ones([1, 3, 8], &device);
    let memory = Tensor::<3>::ones([1, 5, 8], &device);
    let output = layer.forward(MhaInput::new(query.clone(), memory, query));
}

pub fn after() {
    let device = Device::flex();
    let layer = MultiHeadAttentionConfig::new(8, 2).init(&device);
    let query = Tensor::<3>::ones([1, 3, 8], &device);
    let memory = Tensor::<3>::ones([1, 5, 8], &device);
    let output = layer.forward(MhaInput::new(query, memory.clone(), memory));
    // Check
    assert_eq!(output.weights.dims(), [1, 2, 3, 5]);
}
