//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let queries = Tensor::<B, 4>::ones([2, 8, 5, 4], &device); // [batch, heads, seq, d_head]
    let keys = Tensor::<B, 4>::ones([2, 5, 8, 4], &device); // [batch, seq, heads, d_head]
    let scores = queries.matmul(keys.transpose());
}

pub fn after() {
    let device = Default::default();
    let queries = Tensor::<B, 4>::ones([2, 8, 5, 4], &device); // [batch, heads, seq, d_head]
    let keys = Tensor::<B, 4>::ones([2, 5, 8, 4], &device); // [batch, seq, heads, d_head]
    let scores = queries.matmul(keys.swap_dims(1, 2).transpose());
    // Check
    assert_eq!(scores.dims(), [2, 8, 5, 5]);
    assert_eq!(scores.mean().into_scalar(), 4.0);
}
