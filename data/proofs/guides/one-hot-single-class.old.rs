//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let labels = Tensor::<B, 1, Int>::from_ints([0, 0], &device);
    let encoded = labels.one_hot::<2>(1);
}

pub fn after() {
    let device = Default::default();
    let labels = Tensor::<B, 1, Int>::from_ints([0, 0], &device);
    let encoded = labels.one_hot::<2>(2);
    // Check
    assert_eq!(encoded.into_data().to_vec::<i64>().unwrap(), [1, 0, 1, 0]);
}
