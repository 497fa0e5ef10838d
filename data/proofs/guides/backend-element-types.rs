//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::tensor::{DType, IntDType};

pub fn after() {
    let device = Device::flex();
    let labels = Tensor::<1, Int>::from_data([3_u8, 4], &device);
    let total = labels.clone().sum().into_scalar::<i64>();
    let stored = device.settings().int_dtype;
    // Check
    assert_eq!((total, stored), (7, IntDType::I32));
    assert_eq!(labels.dtype(), DType::I32);
}
