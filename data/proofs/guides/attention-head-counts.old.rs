//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::nn::attention::CrossAttentionConfig;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let attention = CrossAttentionConfig::new(16, 16, 8, 3, 2).init::<B>(&device);
}

pub fn after() {
    let device = Default::default();
    let attention = CrossAttentionConfig::new(16, 16, 8, 2, 2).init::<B>(&device);
    // Check
    let x = Tensor::<B, 3>::ones([1, 5, 16], &device);
    assert_eq!(attention.forward(x.clone(), x, None).dims(), [1, 5, 16]);
}
