//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::{DType, DeviceKind};

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let x = Tensor::<1>::from_data([1.0, 2.0, 3.0], (&device, DType::F16));
    let total = x.cast(DType::F32).sum();
    // Check
    assert_eq!(total.into_scalar::<f32>(), 6.0);
}
