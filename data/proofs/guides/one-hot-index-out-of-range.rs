//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let labels = Tensor::<1, Int>::from_ints([1, 3], &device);
    let encoded = labels.one_hot::<2>(3);
}

pub fn after() {
    let device = Device::flex();
    let labels = Tensor::<1, Int>::from_ints([1, 3], &device);
    let encoded = (labels - 1).one_hot::<2>(3);
    // Check
    assert_eq!(encoded.try_into_vec_as::<i64>().unwrap(), [1, 0, 0, 0, 0, 1]);
}
