//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let q_values = Tensor::<B, 2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    let actions = Tensor::<B, 1, Int>::from_ints([2, 0], &device);
    let chosen = q_values.gather(1, actions.unsqueeze());
}

pub fn after() {
    let device = Default::default();
    let q_values = Tensor::<B, 2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    let actions = Tensor::<B, 1, Int>::from_ints([2, 0], &device);
    let chosen = q_values.gather(1, actions.unsqueeze_dim(1));
    // Check
    assert_eq!(chosen.into_data().to_vec::<f32>().unwrap(), [3.0, 4.0]);
}
