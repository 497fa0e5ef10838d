//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let queries = Tensor::<4>::ones([2, 8, 5, 4], &device); // [batch, heads, seq, d_head]
    let keys = Tensor::<4>::ones([2, 5, 8, 4], &device); // [batch, seq, heads, d_head]
    let scores = queries.matmul(keys.transpose());
}

pub fn after() {
    let device = Device::flex();
    let queries = Tensor::<4>::ones([2, 8, 5, 4], &device); // [batch, heads, seq, d_head]
    let keys = Tensor::<4>::ones([2, 5, 8, 4], &device); // [batch, seq, heads, d_head]
    let scores = queries.matmul(keys.swap_dims(1, 2).transpose());
    // Check
    assert_eq!(scores.dims(), [2, 8, 5, 5]);
    assert_eq!(scores.mean().into_scalar::<f32>(), 4.0);
}
