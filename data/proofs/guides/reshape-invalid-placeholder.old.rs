//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 12], &device);
    let [batch, _] = x.dims();
    let heads = x.reshape([-1, -1, 4]);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 12], &device);
    let [batch, _] = x.dims();
    let heads = x.reshape([batch as i32, -1, 4]);
    // Check
    assert_eq!(heads.dims(), [2, 3, 4]);
}
