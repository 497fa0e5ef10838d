//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::{Flex, NdArray};
use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Default::default();
    let half = Tensor::<NdArray, 1>::ones([2], &device).cast(DType::F16);
}

pub fn after() {
    let device = Default::default();
    let half = Tensor::<Flex, 1>::ones([2], &device).cast(DType::F16);
    // Check
    assert_eq!(half.dtype(), DType::F16);
    assert_eq!(half.sum().into_scalar(), 2.0);
}
