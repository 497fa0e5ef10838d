//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let tokens = Tensor::<B, 2, Int>::from_ints([[0, 2], [1, 1]], &device);
    let encoded = tokens.one_hot::<2>(3);
}

pub fn after() {
    let device = Default::default();
    let tokens = Tensor::<B, 2, Int>::from_ints([[0, 2], [1, 1]], &device);
    let encoded = tokens.one_hot::<3>(3);
    // Check
    assert_eq!(encoded.dims(), [2, 2, 3]);
}
