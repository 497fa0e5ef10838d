//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let grid = Tensor::<B, 2>::zeros([2, 2], &device);
    let points = Tensor::<B, 2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = Tensor::<B, 2>::from_floats([[5.0], [7.0]], &device);
    let grid = grid.scatter_nd(points, values, IndexingUpdateOp::Assign);
}

pub fn after() {
    let device = Default::default();
    let grid = Tensor::<B, 2>::zeros([2, 2], &device);
    let points = Tensor::<B, 2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = Tensor::<B, 1>::from_floats([5.0, 7.0], &device);
    let grid = grid.scatter_nd(points, values, IndexingUpdateOp::Assign);
    // Check
    assert_eq!(grid.into_data().to_vec::<f32>().unwrap(), [0.0, 5.0, 7.0, 0.0]);
}
