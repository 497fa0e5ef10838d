//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let counts = Tensor::<1>::zeros([3], &device);
    let indices = Tensor::<1, Int>::from_data([2, 2], &device);
    let ones = Tensor::<1>::ones([2], &device);
    let counts = counts.scatter(0, indices, ones);
}

pub fn after() {
    let device = Device::flex();
    let counts = Tensor::<1>::zeros([3], &device);
    let indices = Tensor::<1, Int>::from_data([2, 2], &device);
    let ones = Tensor::<1>::ones([2], &device);
    let counts = counts.scatter(0, indices, ones, IndexingUpdateOp::Add);
    // Check
    assert_eq!(counts.try_into_vec_as::<f32>().unwrap(), [0.0, 0.0, 2.0]);
}
