//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_floats([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1).squeeze_dim::<1>(0);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_floats([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1).squeeze_dim::<1>(1);
    // Check
    assert_eq!(classes.try_into_vec_as::<i64>().unwrap(), [1, 0]);
}
