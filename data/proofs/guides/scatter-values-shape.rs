//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

pub fn before() {
    let device = Device::flex();
    let target = Tensor::<2>::zeros([2, 3], &device);
    let indices = Tensor::<2, Int>::from_ints([[2], [0]], &device);
    let values = Tensor::ones(target.shape(), &device);
    let marked = target.scatter(1, indices, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Device::flex();
    let target = Tensor::<2>::zeros([2, 3], &device);
    let indices = Tensor::<2, Int>::from_ints([[2], [0]], &device);
    let values = Tensor::ones(indices.shape(), &device);
    let marked = target.scatter(1, indices, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(marked.try_into_vec_as::<f32>().unwrap(), [0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
}
