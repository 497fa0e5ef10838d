//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let tokens = Tensor::<2, Int>::from_ints([[0, 2], [1, 1]], &device);
    let encoded = tokens.one_hot::<2>(3);
}

pub fn after() {
    let device = Device::flex();
    let tokens = Tensor::<2, Int>::from_ints([[0, 2], [1, 1]], &device);
    let encoded = tokens.one_hot::<3>(3);
    // Check
    assert_eq!(encoded.dims(), [2, 2, 3]);
}
