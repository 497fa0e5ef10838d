//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let inputs = Tensor::<B, 2>::ones([2, 3], &device);
    let weights = Tensor::<B, 2>::ones([5, 3], &device);
    let output = inputs.matmul(weights);
}

pub fn after() {
    let device = Default::default();
    let inputs = Tensor::<B, 2>::ones([2, 3], &device);
    let weights = Tensor::<B, 2>::ones([5, 3], &device);
    let output = inputs.matmul(weights.transpose());
    // Check
    assert_eq!(output.dims(), [2, 5]);
    assert_eq!(output.sum().into_scalar(), 30.0);
}
