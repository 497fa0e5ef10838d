//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let grid = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rolled = grid.roll(&[1], &[0, 1]);
}

pub fn after() {
    let device = Device::flex();
    let grid = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rolled = grid.roll(&[1, 1], &[0, 1]);
    // Check
    assert_eq!(rolled.try_into_vec_as::<f32>().unwrap(), [4.0, 3.0, 2.0, 1.0]);
}
