//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0, 0.0]], &device);
    let b = Tensor::<B, 2>::from_floats([[0.0, 1.0, 0.0]], &device);
    let normal = a.cross(b, 0);
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[1.0, 0.0, 0.0]], &device);
    let b = Tensor::<B, 2>::from_floats([[0.0, 1.0, 0.0]], &device);
    let normal = a.cross(b, 1);
    // Check
    assert_eq!(normal.into_data().to_vec::<f32>().unwrap(), [0.0, 0.0, 1.0]);
}
