//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let states = Tensor::<2>::ones([8, 4], &device);
    let actions = Tensor::<2>::ones([8, 2], &device);
    let inputs = Tensor::cat(vec![states, actions], 0);
}

pub fn after() {
    let device = Device::flex();
    let states = Tensor::<2>::ones([8, 4], &device);
    let actions = Tensor::<2>::ones([8, 2], &device);
    let inputs = Tensor::cat(vec![states, actions], 1);
    // Check
    assert_eq!(inputs.dims(), [8, 6]);
}
