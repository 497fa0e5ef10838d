//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn join<B: Backend>(parts: &[Tensor<B, 1>]) -> Tensor<B, 1> {
        Tensor::cat(parts, 0)
    }
}

pub fn after() {
    fn join<B: Backend>(parts: &[Tensor<B, 1>]) -> Tensor<B, 1> {
        Tensor::cat(parts.to_vec(), 0)
    }
    // Check
    let x = Tensor::<NdArray, 1>::ones([2], &Default::default());
    assert_eq!(join(&[x.clone(), x]).dims(), [4]);
}
