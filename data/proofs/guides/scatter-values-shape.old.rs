//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let target = Tensor::<B, 2>::zeros([2, 3], &device);
    let indices = Tensor::<B, 2, Int>::from_ints([[2], [0]], &device);
    let values = Tensor::ones(target.shape(), &device);
    let marked = target.scatter(1, indices, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Default::default();
    let target = Tensor::<B, 2>::zeros([2, 3], &device);
    let indices = Tensor::<B, 2, Int>::from_ints([[2], [0]], &device);
    let values = Tensor::ones(indices.shape(), &device);
    let marked = target.scatter(1, indices, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(marked.into_data().to_vec::<f32>().unwrap(), [0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
}
