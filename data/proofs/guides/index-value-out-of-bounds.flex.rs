//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_data([[0.1, 0.2, 0.7], [0.5, 0.3, 0.2]], &device);
    let labels = Tensor::<B, 2, Int>::from_data([[3], [1]], &device);
    let picked = scores.gather(1, labels);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::from_data([[0.1, 0.2, 0.7], [0.5, 0.3, 0.2]], &device);
    let labels = Tensor::<B, 2, Int>::from_data([[3], [1]], &device);
    let picked = scores.gather(1, labels - 1);
    // Check
    assert_eq!(picked.into_data().to_vec::<f32>().unwrap(), [0.7, 0.5]);
}
