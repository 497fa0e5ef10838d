//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::{FloatDType, IntDType};

pub fn before() {
    let mut device = Device::flex();
    let x = Tensor::<1>::ones([2], &device);
    device.configure((FloatDType::F64, IntDType::I64)).unwrap();
}

pub fn after() {
    let mut device = Device::flex();
    device.configure((FloatDType::F64, IntDType::I64)).unwrap();
    let x = Tensor::<1>::ones([2], &device);
    // Check
    assert_eq!(x.dtype(), burn::tensor::DType::F64);
}
