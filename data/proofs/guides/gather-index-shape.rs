//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let q_values = Tensor::<2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    let actions = Tensor::<1, Int>::from_ints([2, 0], &device);
    let chosen = q_values.gather(1, actions.unsqueeze());
}

pub fn after() {
    let device = Device::flex();
    let q_values = Tensor::<2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    let actions = Tensor::<1, Int>::from_ints([2, 0], &device);
    let chosen = q_values.gather(1, actions.unsqueeze_dim(1));
    // Check
    assert_eq!(chosen.try_into_vec_as::<f32>().unwrap(), [3.0, 4.0]);
}
