//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let rows = vec![Tensor::<2>::ones([1, 4], &device); 3];
    let batch: Tensor<2> = Tensor::stack(rows, 0);
}

pub fn after() {
    let device = Device::flex();
    let rows = vec![Tensor::<2>::ones([1, 4], &device); 3];
    let batch: Tensor<2> = Tensor::cat(rows, 0);
    // Check
    assert_eq!(batch.dims(), [3, 4]);
}
