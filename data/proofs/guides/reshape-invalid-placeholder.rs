//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 12], &device);
    let [batch, _] = x.dims();
    let heads = x.reshape([-1, -1, 4]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 12], &device);
    let [batch, _] = x.dims();
    let heads = x.reshape([batch as i32, -1, 4]);
    // Check
    assert_eq!(heads.dims(), [2, 3, 4]);
}
