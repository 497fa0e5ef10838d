//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

pub fn before() {
    let device = Device::ndarray();
    let table = Tensor::<2>::zeros([2, 3], &device);
    let rows = Tensor::<1, Int>::from_data([1], &device);
    let values = Tensor::<2>::ones([1, 2], &device);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Device::ndarray();
    let table = Tensor::<2>::zeros([2, 3], &device);
    let rows = Tensor::<1, Int>::from_data([1], &device);
    let values = Tensor::<2>::ones([1, 3], &device);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(table.sum_dim(1).try_into_vec_as::<f32>().unwrap(), [0.0, 3.0]);
}
