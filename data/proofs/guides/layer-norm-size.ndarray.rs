//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::LayerNormConfig;

    let device = Default::default();
    let norm = LayerNormConfig::new(8).init::<B>(&device);
    let x = Tensor::<B, 3>::ones([2, 8, 5], &device); // [batch, features, length]
    let output = norm.forward(x.swap_dims(1, 2)).swap_dims(1, 2);
    // Check
    assert_eq!(output.dims(), [2, 8, 5]);
    assert!(output.abs().max().into_scalar() < 1e-3);
}
