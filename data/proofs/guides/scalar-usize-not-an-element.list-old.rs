//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let labels: Vec<usize> = vec![2, 0];
    let targets = Tensor::<B, 1, Int>::from_data(TensorData::new(labels, [2]), &device);
}

pub fn after() {
    let device = Default::default();
    let labels: Vec<usize> = vec![2, 0];
    let labels = labels.iter().map(|&label| label as i64).collect::<Vec<_>>();
    let targets = Tensor::<B, 1, Int>::from_data(TensorData::new(labels, [2]), &device);
    // Check
    assert_eq!(targets.into_data().to_vec::<i64>().unwrap(), [2, 0]);
}
