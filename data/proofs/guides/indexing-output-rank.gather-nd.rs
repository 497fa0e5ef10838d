//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let table = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let points = Tensor::<2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = table.gather_nd::<2, 2>(points);
}

pub fn after() {
    let device = Device::flex();
    let table = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let points = Tensor::<2, Int>::from_ints([[0, 1], [1, 0]], &device);
    let values = table.gather_nd::<2, 1>(points);
    // Check
    assert_eq!(values.try_into_vec_as::<f32>().unwrap(), [2.0, 3.0]);
}
