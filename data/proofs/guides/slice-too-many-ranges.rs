//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 3], &device);
    let part = x.slice(s![.., .., 0..2]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 3], &device);
    let part = x.slice(s![.., 0..2]);
    // Check
    assert_eq!(part.dims(), [4, 2]);
}
