//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::module::linear;

pub fn after() {
    let device = Device::flex();
    let input = Tensor::<2>::ones([2, 3], &device);
    let weight = Tensor::<2>::ones([5, 3], &device); // [d_output, d_input], as in PyTorch
    let output = linear(input, weight.transpose(), None);
    // Check
    assert_eq!(output.dims(), [2, 5]);
    assert_eq!(output.mean().into_scalar::<f32>(), 3.0);
}
