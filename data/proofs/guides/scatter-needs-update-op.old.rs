//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let counts = Tensor::<B, 1>::zeros([3], &device);
    let indices = Tensor::<B, 1, Int>::from_data([2, 2], &device);
    let ones = Tensor::<B, 1>::ones([2], &device);
    let counts = counts.scatter(0, indices, ones);
}

pub fn after() {
    let device = Default::default();
    let counts = Tensor::<B, 1>::zeros([3], &device);
    let indices = Tensor::<B, 1, Int>::from_data([2, 2], &device);
    let ones = Tensor::<B, 1>::ones([2], &device);
    let counts = counts.scatter(0, indices, ones, IndexingUpdateOp::Add);
    // Check
    assert_eq!(counts.into_data().to_vec::<f32>().unwrap(), [0.0, 0.0, 2.0]);
}
