//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let values = Tensor::<B, 2>::ones([2, 3], &device);
    let row_scale = Tensor::<B, 1>::from_floats([10.0, 20.0], &device);
    let scaled = values * row_scale.unsqueeze();
}

pub fn after() {
    let device = Default::default();
    let values = Tensor::<B, 2>::ones([2, 3], &device);
    let row_scale = Tensor::<B, 1>::from_floats([10.0, 20.0], &device);
    let scaled = values * row_scale.reshape([2, 1]);
    // Check
    assert_eq!(scaled.into_data().to_vec::<f32>().unwrap(), [10.0, 10.0, 10.0, 20.0, 20.0, 20.0]);
}
