//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1);
    let classes = classes.into_data().to_vec::<i32>().unwrap();
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let classes = logits.argmax(1);
    let classes = classes.into_data().convert::<i32>().to_vec::<i32>().unwrap();
    // Check
    assert_eq!(classes, [1, 0]);
}
