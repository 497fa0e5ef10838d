//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([4, 3], &device);
    let part = x.slice(s![.., .., 0..2]);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([4, 3], &device);
    let part = x.slice(s![.., 0..2]);
    // Check
    assert_eq!(part.dims(), [4, 2]);
}
