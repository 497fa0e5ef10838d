//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::tensor::ops::GridSampleOptions;

pub fn before() {
    let device = Device::flex();
    let images = Tensor::<4>::ones([2, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 4, 4, 2], &device);
    let output = images.grid_sample_2d(grid, GridSampleOptions::default());
}

pub fn after() {
    let device = Device::flex();
    let images = Tensor::<4>::ones([2, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 4, 4, 2], &device);
    let grid = grid.repeat_dim(0, 2);
    let output = images.grid_sample_2d(grid, GridSampleOptions::default());
    // Check
    assert_eq!(output.dims(), [2, 3, 4, 4]);
}
