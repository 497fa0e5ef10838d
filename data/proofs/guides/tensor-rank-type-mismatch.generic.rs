//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn classes<B: Backend>(logits: Tensor<B, 2>) -> Tensor<B, 1, Int> {
        logits.argmax(1)
    }
}

pub fn after() {
    fn classes<B: Backend>(logits: Tensor<B, 2>) -> Tensor<B, 1, Int> {
        logits.argmax(1).squeeze_dim::<1>(1)
    }
    // Check
    assert_eq!(
        classes(Tensor::<B, 2>::from_data([[0.1, 0.9]], &Default::default())).into_scalar(),
        1
    );
}
