//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let inputs = Tensor::<2>::ones([2, 3], &device);
    let weights = Tensor::<2>::ones([5, 3], &device);
    let output = inputs.matmul(weights);
}

pub fn after() {
    let device = Device::flex();
    let inputs = Tensor::<2>::ones([2, 3], &device);
    let weights = Tensor::<2>::ones([5, 3], &device);
    let output = inputs.matmul(weights.transpose());
    // Check
    assert_eq!(output.dims(), [2, 5]);
    assert_eq!(output.sum().into_scalar::<f32>(), 30.0);
}
