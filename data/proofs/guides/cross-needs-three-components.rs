//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let a = Tensor::<2>::from_floats([[1.0, 0.0, 0.0]], &device);
    let b = Tensor::<2>::from_floats([[0.0, 1.0, 0.0]], &device);
    let normal = a.cross(b, 0);
}

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<2>::from_floats([[1.0, 0.0, 0.0]], &device);
    let b = Tensor::<2>::from_floats([[0.0, 1.0, 0.0]], &device);
    let normal = a.cross(b, 1);
    // Check
    assert_eq!(normal.try_into_vec_as::<f32>().unwrap(), [0.0, 0.0, 1.0]);
}
