//! burn: >=0.22

use burn::nn::attention::CrossAttentionConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let attention = CrossAttentionConfig::new(16, 16, 8, 3, 2).init(&device);
}

pub fn after() {
    let device = Device::flex();
    let attention = CrossAttentionConfig::new(16, 16, 8, 2, 2).init(&device);
    // Check
    let x = Tensor::<3>::ones([1, 5, 16], &device);
    assert_eq!(attention.forward(x.clone(), x, None).dims(), [1, 5, 16]);
}
