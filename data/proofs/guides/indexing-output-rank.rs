//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let table = Tensor::<2>::ones([10, 4], &device);
    let ids = Tensor::<2, Int>::from_ints([[1, 2, 3], [4, 5, 6]], &device);
    let rows = table.take::<2, 2>(0, ids);
}

pub fn after() {
    let device = Device::flex();
    let table = Tensor::<2>::ones([10, 4], &device);
    let ids = Tensor::<2, Int>::from_ints([[1, 2, 3], [4, 5, 6]], &device);
    let rows = table.take::<2, 3>(0, ids);
    // Check
    assert_eq!(rows.dims(), [2, 3, 4]);
}
