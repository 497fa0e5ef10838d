//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn flat<B: Backend>(x: Tensor<B, 2>) -> Tensor<B, 1> {
        x.view([-1])
    }
}

pub fn after() {
    fn flat<B: Backend>(x: Tensor<B, 2>) -> Tensor<B, 1> {
        x.reshape([-1])
    }
    // Check
    assert_eq!(flat(Tensor::<B, 2>::ones([2, 3], &Default::default())).dims(), [6]);
}
