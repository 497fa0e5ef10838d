//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn apply<B: Backend>(x: Tensor<B, 1>, mask: &Tensor<B, 1>) -> Tensor<B, 1> {
        x.mul(mask)
    }
}

pub fn after() {
    fn apply<B: Backend>(x: Tensor<B, 1>, mask: &Tensor<B, 1>) -> Tensor<B, 1> {
        x.mul(mask.clone())
    }
    // Check
    let mask = Tensor::<B, 1>::from_data([0.0, 1.0], &Default::default());
    assert_eq!(apply(mask.ones_like(), &mask).sum().into_scalar(), 1.0);
}
