//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn weigh<B: Backend>(weights: Tensor<B, 1>, counts: Tensor<B, 1, Int>) -> Tensor<B, 1> {
        weights.mul(counts)
    }
}

pub fn after() {
    fn weigh<B: Backend>(weights: Tensor<B, 1>, counts: Tensor<B, 1, Int>) -> Tensor<B, 1> {
        weights.mul(counts.float())
    }
    // Check
    let weights = Tensor::<B, 1>::from_data([0.5], &Default::default());
    assert_eq!(weigh(weights, Tensor::from_data([4], &Default::default())).into_scalar(), 2.0);
}
