//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::{FloatDType, IntDType};

pub fn before() {
    let mut device = Device::ndarray();
    let float = FloatDType::F16;
    device.configure((float, IntDType::I32)).unwrap();
}

pub fn after() {
    let mut device = Device::ndarray();
    let float =
        if device.supports_dtype(FloatDType::F16) { FloatDType::F16 } else { FloatDType::F32 };
    device.configure((float, IntDType::I32)).unwrap();
    // Check
    assert_eq!(device.settings().float_dtype, FloatDType::F32);
}
