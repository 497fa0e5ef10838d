//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([6], &device);
    let windows = signal.unfold::<1, _>(0, 2, 2);
}

pub fn after() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([6], &device);
    let windows = signal.unfold::<2, _>(0, 2, 2);
    // Check
    assert_eq!(windows.dims(), [3, 2]);
}
