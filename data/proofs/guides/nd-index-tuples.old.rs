//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let data = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rows = Tensor::<B, 1, Int>::from_ints([0, 1, 1], &device);
    let columns = Tensor::<B, 1, Int>::from_ints([1, 0, 1], &device);
    let points = Tensor::stack::<2>(vec![rows, columns], 0);
    let picked: Tensor<B, 1> = data.gather_nd(points);
}

pub fn after() {
    let device = Default::default();
    let data = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let rows = Tensor::<B, 1, Int>::from_ints([0, 1, 1], &device);
    let columns = Tensor::<B, 1, Int>::from_ints([1, 0, 1], &device);
    let points = Tensor::stack::<2>(vec![rows, columns], 1);
    let picked: Tensor<B, 1> = data.gather_nd(points);
    // Check
    assert_eq!(picked.into_data().to_vec::<f32>().unwrap(), [2.0, 3.0, 4.0]);
}
