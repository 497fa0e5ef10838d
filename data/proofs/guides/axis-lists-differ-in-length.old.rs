//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let grid = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rolled = grid.roll(&[1], &[0, 1]);
}

pub fn after() {
    let device = Default::default();
    let grid = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rolled = grid.roll(&[1, 1], &[0, 1]);
    // Check
    assert_eq!(rolled.into_data().to_vec::<f32>().unwrap(), [4.0, 3.0, 2.0, 1.0]);
}
