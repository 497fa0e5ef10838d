//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

pub fn before() {
    let device = Device::flex();
    let grid = Tensor::<2>::zeros([2, 2], &device);
    let points = Tensor::<2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = Tensor::<2>::from_floats([[5.0], [7.0]], &device);
    let grid = grid.scatter_nd(points, values, IndexingUpdateOp::Assign);
}

pub fn after() {
    let device = Device::flex();
    let grid = Tensor::<2>::zeros([2, 2], &device);
    let points = Tensor::<2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = Tensor::<1>::from_floats([5.0, 7.0], &device);
    let grid = grid.scatter_nd(points, values, IndexingUpdateOp::Assign);
    // Check
    assert_eq!(grid.try_into_vec_as::<f32>().unwrap(), [0.0, 5.0, 7.0, 0.0]);
}
