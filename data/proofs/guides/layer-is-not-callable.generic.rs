//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn project<B: Backend>(layer: &Linear<B>, x: Tensor<B, 2>) -> Tensor<B, 2> {
        layer(x)
    }
}

pub fn after() {
    fn project<B: Backend>(layer: &Linear<B>, x: Tensor<B, 2>) -> Tensor<B, 2> {
        layer.forward(x)
    }
    // Check
    let device = Default::default();
    let layer = LinearConfig::new(3, 2).init::<NdArray>(&device);
    assert_eq!(project(&layer, Tensor::ones([1, 3], &device)).dims(), [1, 2]);
}
