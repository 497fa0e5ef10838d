//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([4, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([0, 2], &device);
    let values = Tensor::<B, 2>::ones([4, 3], &device);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([4, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([0, 2], &device);
    let values = Tensor::<B, 2>::ones([4, 3], &device);
    let values = values.select(0, rows.clone());
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(table.sum_dim(1).into_data().to_vec::<f32>().unwrap(), [3.0, 0.0, 3.0, 0.0]);
}
