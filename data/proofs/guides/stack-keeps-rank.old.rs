//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let rows = vec![Tensor::<B, 2>::ones([1, 4], &device); 3];
    let batch: Tensor<B, 2> = Tensor::stack(rows, 0);
}

pub fn after() {
    let device = Default::default();
    let rows = vec![Tensor::<B, 2>::ones([1, 4], &device); 3];
    let batch: Tensor<B, 2> = Tensor::cat(rows, 0);
    // Check
    assert_eq!(batch.dims(), [3, 4]);
}
