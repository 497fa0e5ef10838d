//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let data = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rows = Tensor::<1, Int>::from_ints([0, 1, 1], &device);
    let columns = Tensor::<1, Int>::from_ints([1, 0, 1], &device);
    let points = Tensor::stack::<2>(vec![rows, columns], 0);
    let picked: Tensor<1> = data.gather_nd(points);
}

pub fn after() {
    let device = Device::flex();
    let data = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rows = Tensor::<1, Int>::from_ints([0, 1, 1], &device);
    let columns = Tensor::<1, Int>::from_ints([1, 0, 1], &device);
    let points = Tensor::stack::<2>(vec![rows, columns], 1);
    let picked: Tensor<1> = data.gather_nd(points);
    // Check
    assert_eq!(picked.try_into_vec_as::<f32>().unwrap(), [2.0, 3.0, 4.0]);
}
