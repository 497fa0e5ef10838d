//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn count<B>(mask: Tensor<B, 1, Bool>) -> Tensor<B, 1, Int> {
        mask.int().sum()
    }
}

pub fn after() {
    fn count(mask: Tensor<1, Bool>) -> Tensor<1, Int> {
        mask.int().sum()
    }
    // Check
    let mask = Tensor::from_data([true, false, true], &Device::flex());
    assert_eq!(count(mask).into_scalar::<i64>(), 2);
}
