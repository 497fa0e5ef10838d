//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn mean<B: Backend>(losses: Tensor<B, 1>) -> f32 {
        losses.mean().into_scalar()
    }
}

pub fn after() {
    fn mean<B: Backend>(losses: Tensor<B, 1>) -> f32 {
        losses.mean().into_scalar().elem::<f32>()
    }
    // Check
    assert_eq!(mean(Tensor::<B, 1>::from_data([1.0, 3.0], &Default::default())), 2.0);
}
