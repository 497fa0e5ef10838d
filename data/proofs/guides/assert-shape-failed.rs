//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let tokens = Tensor::<3>::ones([2, 16, 5], &device);
    assert_shape!(tokens, [_, _, 16]);
}

pub fn after() {
    let device = Device::flex();
    let tokens = Tensor::<3>::ones([2, 16, 5], &device);
    let tokens = tokens.swap_dims(1, 2);
    assert_shape!(tokens, [_, _, 16]);
    // Check
    assert_eq!(tokens.dims(), [2, 5, 16]);
}
