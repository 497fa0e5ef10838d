//! burn: >=0.20, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::ops::{GridSampleOptions, InterpolateMode};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let image = Tensor::<B, 4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 4, 4, 2], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::new(InterpolateMode::Bicubic));
}

pub fn after() {
    let device = Default::default();
    let image = Tensor::<B, 4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 4, 4, 2], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::new(InterpolateMode::Bilinear));
    // Check
    assert_eq!(output.mean().into_scalar(), 1.0);
}
