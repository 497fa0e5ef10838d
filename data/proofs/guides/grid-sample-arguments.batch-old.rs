//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::ops::GridSampleOptions;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let images = Tensor::<B, 4>::ones([2, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 4, 4, 2], &device);
    let output = images.grid_sample_2d(grid, GridSampleOptions::default());
}

pub fn after() {
    let device = Default::default();
    let images = Tensor::<B, 4>::ones([2, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 4, 4, 2], &device);
    let grid = grid.repeat_dim(0, 2);
    let output = images.grid_sample_2d(grid, GridSampleOptions::default());
    // Check
    assert_eq!(output.dims(), [2, 3, 4, 4]);
}
