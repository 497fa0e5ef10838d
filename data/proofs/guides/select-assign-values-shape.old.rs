//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([4, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([0, 2], &device);
    let values = Tensor::<B, 2>::from_data([[1.0], [2.0]], &device);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
}

pub fn after() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([4, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([0, 2], &device);
    let values = Tensor::<B, 2>::from_data([[1.0], [2.0]], &device).expand([2, 3]);
    let table = table.select_assign(0, rows, values, IndexingUpdateOp::Add);
    // Check
    assert_eq!(table.sum_dim(1).into_data().to_vec::<f32>().unwrap(), [3.0, 0.0, 6.0, 0.0]);
}
