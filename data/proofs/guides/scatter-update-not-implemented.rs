//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::IndexingUpdateOp;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::ones([3], &device);
    let indices = Tensor::<B, 1, Int>::from_ints([2, 0], &device);
    let values = Tensor::<B, 1>::from_floats([5.0, 7.0], &device);
    let x = x.scatter(0, indices, values, IndexingUpdateOp::Assign);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::ones([3], &device);
    let indices = Tensor::<B, 1, Int>::from_ints([2, 0], &device);
    let values = Tensor::<B, 1>::from_floats([5.0, 7.0], &device);
    let x = x.scatter_nd(indices.unsqueeze_dim::<2>(1), values, IndexingUpdateOp::Assign);
    // Check
    assert_eq!(x.into_data().to_vec::<f32>().unwrap(), [7.0, 1.0, 5.0]);
}
