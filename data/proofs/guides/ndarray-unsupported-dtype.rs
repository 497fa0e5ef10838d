//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::ndarray();
    let half = Tensor::<1>::ones([2], &device).cast(DType::F16);
}

pub fn after() {
    let device = Device::flex();
    let half = Tensor::<1>::ones([2], &device).cast(DType::F16);
    // Check
    assert_eq!(half.dtype(), DType::F16);
    assert_eq!(half.sum().into_scalar::<f32>(), 2.0);
}
