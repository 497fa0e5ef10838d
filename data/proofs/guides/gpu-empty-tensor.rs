//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use burn::tensor::module::interpolate;
use burn::tensor::ops::{InterpolateMode, InterpolateOptions};

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let batches = [0, 2].map(|size| Tensor::<4>::ones([size, 1, 2, 2], &device));
    let options = InterpolateOptions::new(InterpolateMode::Nearest).with_output_size([4, 4]);
    let batches = batches.into_iter();
    let resized: Vec<_> = batches.map(|x| interpolate(x, options.clone()).into_data()).collect();
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let batches = [0, 2].map(|size| Tensor::<4>::ones([size, 1, 2, 2], &device));
    let options = InterpolateOptions::new(InterpolateMode::Nearest).with_output_size([4, 4]);
    let batches = batches.into_iter().filter(|batch| !batch.dims().contains(&0));
    let resized: Vec<_> = batches.map(|x| interpolate(x, options.clone()).into_data()).collect();
    // Check
    assert_eq!(resized.len(), 1);
    assert_eq!(resized[0].to_vec::<f32>().unwrap(), [1.0; 32]);
}
