//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::ops::GridSampleOptions;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let image = Tensor::<B, 4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 2, 4, 4], &device);
    let output = image.grid_sample_2d(grid, GridSampleOptions::default());
}

pub fn after() {
    let device = Default::default();
    let image = Tensor::<B, 4>::ones([1, 3, 4, 4], &device);
    let grid = Tensor::<B, 4>::zeros([1, 2, 4, 4], &device);
    let grid = grid.permute([0, 2, 3, 1]);
    let output = image.grid_sample_2d(grid, GridSampleOptions::default());
    // Check
    assert_eq!(output.dims(), [1, 3, 4, 4]);
}
