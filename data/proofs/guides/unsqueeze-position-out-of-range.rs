//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let bias = Tensor::<1>::ones([16], &device);
    let bias = bias.unsqueeze_dims::<4>(&[1, 3, 4]);
}

pub fn after() {
    let device = Device::flex();
    let bias = Tensor::<1>::ones([16], &device);
    let bias = bias.unsqueeze_dims::<4>(&[0, 2, 3]);
    // Check
    assert_eq!(bias.dims(), [1, 16, 1, 1]);
}
