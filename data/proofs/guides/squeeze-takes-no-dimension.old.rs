//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([4, 1], &device);
    let y = x.squeeze::<1>(1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([4, 1], &device);
    let y = x.squeeze_dim::<1>(1);
    // Check
    assert_eq!(y.dims(), [4]);
}
