//! burn: >=0.19, <0.20

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([2, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([1], &device);
    let values = Tensor::<B, 2>::ones([1, 2], &device);
    let table = table.select_assign(0, rows, values);
}

pub fn after() {
    let device = Default::default();
    let table = Tensor::<B, 2>::zeros([2, 3], &device);
    let rows = Tensor::<B, 1, Int>::from_data([1], &device);
    let values = Tensor::<B, 2>::ones([1, 3], &device);
    let table = table.select_assign(0, rows, values);
    // Check
    assert_eq!(table.sum_dim(1).into_data().to_vec::<f32>().unwrap(), [0.0, 3.0]);
}
