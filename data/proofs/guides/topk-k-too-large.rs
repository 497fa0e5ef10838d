//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_floats([[1.0, 3.0, 2.0]], &device);
    let [_, classes] = scores.dims();
    let best = scores.topk(5, 1);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_floats([[1.0, 3.0, 2.0]], &device);
    let [_, classes] = scores.dims();
    let best = scores.topk(classes.min(5), 1);
    // Check
    assert_eq!(best.try_into_vec_as::<f32>().unwrap(), [3.0, 2.0, 1.0]);
}
