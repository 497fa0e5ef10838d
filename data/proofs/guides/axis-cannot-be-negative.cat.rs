//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn join<B: Backend, const D: usize>(a: Tensor<B, D>, b: Tensor<B, D>) -> Tensor<B, D> {
        Tensor::cat(vec![a, b], -1)
    }
}

pub fn after() {
    fn join<B: Backend, const D: usize>(a: Tensor<B, D>, b: Tensor<B, D>) -> Tensor<B, D> {
        Tensor::cat(vec![a, b], D - 1)
    }
    // Check
    let x = Tensor::<NdArray, 2>::ones([2, 3], &Default::default());
    assert_eq!(join(x.clone(), x).dims(), [2, 6]);
}
