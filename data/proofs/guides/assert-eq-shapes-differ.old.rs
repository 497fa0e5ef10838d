//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let sums = x.sum_dim(1);
    sums.to_data().assert_eq(&TensorData::from([3.0, 7.0]), false);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let sums = x.sum_dim(1).squeeze_dim::<1>(1);
    sums.to_data().assert_eq(&TensorData::from([3.0, 7.0]), false);
    // Check
    assert_eq!(sums.dims(), [2]);
}
