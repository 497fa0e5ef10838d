//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let values = Tensor::<2>::ones([2, 3], &device);
    let row_scale = Tensor::<1>::from_floats([10.0, 20.0], &device);
    let scaled = values * row_scale.unsqueeze();
}

pub fn after() {
    let device = Device::flex();
    let values = Tensor::<2>::ones([2, 3], &device);
    let row_scale = Tensor::<1>::from_floats([10.0, 20.0], &device);
    let scaled = values * row_scale.reshape([2, 1]);
    // Check
    assert_eq!(scaled.try_into_vec_as::<f32>().unwrap(), [10.0, 10.0, 10.0, 20.0, 20.0, 20.0]);
}
