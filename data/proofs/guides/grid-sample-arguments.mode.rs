//! burn: >=0.22
//! solution: 3

use burn::prelude::*;
use burn::tensor::ops::{GridSampleOptions, InterpolateMode};

pub fn before() {
    let device = Device::flex();
    let image = Tensor::<4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 4, 4, 2], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::new(InterpolateMode::Bicubic));
}

pub fn after() {
    let device = Device::flex();
    let image = Tensor::<4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 4, 4, 2], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::new(InterpolateMode::Bilinear));
    // Check
    assert_eq!(output.mean().into_scalar::<f32>(), 1.0);
}
