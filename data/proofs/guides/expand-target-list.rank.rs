//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let row = Tensor::<2>::ones([1, 3], &device);
    let rows = row.expand([4]);
}

pub fn after() {
    let device = Device::flex();
    let row = Tensor::<2>::ones([1, 3], &device);
    let rows = row.expand([4, 3]);
    // Check
    assert_eq!(rows.dims(), [4, 3]);
}
