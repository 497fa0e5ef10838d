//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use burn::tensor::ops::{GridSampleOptions, InterpolateMode};

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let image = Tensor::<4>::from_data([[[[1.0, 2.0], [3.0, 4.0]]]], &device);
    let grid = Tensor::<4>::zeros([1, 1, 1, 2], &device);
    let options = GridSampleOptions::new(InterpolateMode::Nearest);
    let sample: f32 = image.grid_sample_2d(grid, options).into_scalar();
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let image = Tensor::<4>::from_data([[[[1.0, 2.0], [3.0, 4.0]]]], &device);
    let grid = Tensor::<4>::zeros([1, 1, 1, 2], &device);
    let options = GridSampleOptions::new(InterpolateMode::Bilinear);
    let sample: f32 = image.grid_sample_2d(grid, options).into_scalar();
    // Check
    assert_eq!(sample, 2.5);
}
