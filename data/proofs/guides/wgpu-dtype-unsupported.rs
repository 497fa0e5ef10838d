//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::{DType, DeviceKind};

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let x = Tensor::<1>::from_data([1.0, 2.0], &device);
    let output = x.cast(DType::BF16).exp().into_data();
    assert!(output.iter::<f32>().all(|value| value > 1.0));
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let x = Tensor::<1>::from_data([1.0, 2.0], &device);
    let output = x.exp().into_data();
    assert!(output.iter::<f32>().all(|value| value > 1.0));
    // Check
    assert!((output.to_vec::<f32>().unwrap()[0] - 1f32.exp()).abs() < 1e-4);
}
