//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let labels = Tensor::<B, 1, Int>::from_ints([1, 3], &device);
    let encoded = labels.one_hot::<2>(3);
}

pub fn after() {
    let device = Default::default();
    let labels = Tensor::<B, 1, Int>::from_ints([1, 3], &device);
    let encoded = (labels - 1).one_hot::<2>(3);
    // Check
    assert_eq!(encoded.into_data().to_vec::<i64>().unwrap(), [1, 0, 0, 0, 0, 1]);
}
