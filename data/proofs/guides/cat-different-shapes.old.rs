//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let states = Tensor::<B, 2>::ones([8, 4], &device);
    let actions = Tensor::<B, 2>::ones([8, 2], &device);
    let inputs = Tensor::cat(vec![states, actions], 0);
}

pub fn after() {
    let device = Default::default();
    let states = Tensor::<B, 2>::ones([8, 4], &device);
    let actions = Tensor::<B, 2>::ones([8, 2], &device);
    let inputs = Tensor::cat(vec![states, actions], 1);
    // Check
    assert_eq!(inputs.dims(), [8, 6]);
}
