//! burn: >=0.19, <0.22
//! solution: 5

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 5, 8], &device);
    let [batch, width] = x.dims();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 5, 8], &device);
    let [batch, _, width] = x.dims();
    // Check
    assert_eq!([batch, width], [2, 8]);
}
