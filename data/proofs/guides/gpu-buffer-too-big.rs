//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let batch_size = 4096;
    let images = Tensor::<4>::ones([batch_size, 3, 512, 512], &device);
    let pixel: f32 = images.slice([0..1, 0..1, 0..1, 0..1]).into_scalar();
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let batch_size = 4;
    let images = Tensor::<4>::ones([batch_size, 3, 512, 512], &device);
    let pixel: f32 = images.slice([0..1, 0..1, 0..1, 0..1]).into_scalar();
    // Check
    assert_eq!(pixel, 1.0);
}
