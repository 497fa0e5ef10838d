//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::module::linear;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let input = Tensor::<B, 2>::ones([2, 3], &device);
    let weight = Tensor::<B, 2>::ones([5, 3], &device); // [d_output, d_input], as in PyTorch
    let output = linear(input, weight.transpose(), None);
    // Check
    assert_eq!(output.dims(), [2, 5]);
    assert_eq!(output.mean().into_scalar(), 3.0);
}
