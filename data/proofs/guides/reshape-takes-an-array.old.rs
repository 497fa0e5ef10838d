//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let y = x.reshape((3, 2));
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let y = x.reshape([3, 2]);
    // Check
    assert_eq!(y.dims(), [3, 2]);
}
