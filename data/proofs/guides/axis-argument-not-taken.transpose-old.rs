//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 3, 4], &device);
    let swapped = x.transpose(0, 1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 3>::ones([2, 3, 4], &device);
    let swapped = x.swap_dims(0, 1);
    // Check
    assert_eq!(swapped.dims(), [3, 2, 4]);
}
