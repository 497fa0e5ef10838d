//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn residual<B: Backend>(x: Tensor<B, 1>) -> Tensor<B, 1> {
        x.exp() + x
    }
}

pub fn after() {
    fn residual<B: Backend>(x: Tensor<B, 1>) -> Tensor<B, 1> {
        x.clone().exp() + x
    }
    // Check
    assert_eq!(residual(Tensor::<B, 1>::zeros([1], &Default::default())).into_scalar(), 1.0);
}
