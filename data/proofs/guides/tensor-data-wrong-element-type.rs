//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1);
    let classes = classes.into_data().try_to_vec::<i64>().unwrap();
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1);
    let classes = classes.try_into_vec_as::<i64>().unwrap();
    // Check
    assert_eq!(classes, [1, 0]);
}
