//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_data([[0.1, 0.2, 0.7], [0.5, 0.3, 0.2]], &device);
    let labels = Tensor::<2, Int>::from_data([[3], [1]], &device);
    let picked = scores.gather(1, labels);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<2>::from_data([[0.1, 0.2, 0.7], [0.5, 0.3, 0.2]], &device);
    let labels = Tensor::<2, Int>::from_data([[3], [1]], &device);
    let picked = scores.gather(1, labels - 1);
    // Check
    assert_eq!(picked.try_into_vec_as::<f32>().unwrap(), [0.7, 0.5]);
}
