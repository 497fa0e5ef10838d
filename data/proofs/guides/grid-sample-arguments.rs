//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::ops::GridSampleOptions;

pub fn before() {
    let device = Device::flex();
    let image = Tensor::<4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 2, 4, 4], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::default());
}

pub fn after() {
    let device = Device::flex();
    let image = Tensor::<4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<4>::zeros([1, 2, 4, 4], &device);
    let grid = grid.permute([0, 2, 3, 1]);
    let output = image.grid_sample_2d(grid, GridSampleOptions::default());
    // Check
    assert_eq!(output.dims(), [1, 3, 4, 4]);
}
