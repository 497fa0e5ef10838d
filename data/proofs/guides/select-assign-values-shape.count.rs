//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

pub fn before() {
    let device = Device::flex();
    let table = Tensor::<2>::zeros([4, 3], &device);
    let rows = Tensor::<1, Int>::from_data([0, 2], &device);
    let values = Tensor::<2>::ones([4, 3], &device);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Device::flex();
    let table = Tensor::<2>::zeros([4, 3], &device);
    let rows = Tensor::<1, Int>::from_data([0, 2], &device);
    let values = Tensor::<2>::ones([4, 3], &device);
    let values = values.select(0, rows.clone());
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(table.sum_dim(1).try_into_vec_as::<f32>().unwrap(), [3.0, 0.0, 3.0, 0.0]);
}
