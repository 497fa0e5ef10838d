//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn count<B: Backend>(mask: Tensor<B, 1, Bool>) -> Tensor<B, 1, Int> {
        mask.sum()
    }
}

pub fn after() {
    fn count<B: Backend>(mask: Tensor<B, 1, Bool>) -> Tensor<B, 1, Int> {
        mask.int().sum()
    }
    // Check
    assert_eq!(
        count::<B>(Tensor::from_data([true, false, true], &Default::default())).into_scalar(),
        2
    );
}
