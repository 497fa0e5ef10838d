//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let mask = Tensor::<2, Bool>::from_data([[true, false], [false, false]], &device);
    let points = Tensor::<2, Int>::from_data([[0, 0], [1, 0]], &device);
    let picked: Tensor<1, Bool> = mask.gather_nd(points);
}

pub fn after() {
    let device = Device::flex();
    let mask = Tensor::<2, Bool>::from_data([[true, false], [false, false]], &device);
    let points = Tensor::<2, Int>::from_data([[0, 0], [1, 0]], &device);
    let picked: Tensor<1, Bool> = mask.int().gather_nd(points).bool();
    // Check
    assert_eq!(picked.try_into_vec_as::<bool>().unwrap(), [true, false]);
}
