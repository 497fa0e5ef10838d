//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let bias = Tensor::<B, 1>::ones([16], &device);
    let bias = bias.unsqueeze_dims::<4>(&[1, 3, 4]);
}

pub fn after() {
    let device = Default::default();
    let bias = Tensor::<B, 1>::ones([16], &device);
    let bias = bias.unsqueeze_dims::<4>(&[0, 2, 3]);
    // Check
    assert_eq!(bias.dims(), [1, 16, 1, 1]);
}
