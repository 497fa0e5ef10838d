//! burn: >=0.22
//! solution: 5
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use burn::tensor::wgpu::WgpuBackend;

pub fn before() {
    let device = Device::wgpu_options().graphics_api(WgpuBackend::Metal).init().unwrap();
}

pub fn after() {
    let device = Device::wgpu_options().init().unwrap();
    // Check
    assert_eq!(Tensor::<1>::from_data([3.0], &device).into_scalar::<f32>(), 3.0);
}
