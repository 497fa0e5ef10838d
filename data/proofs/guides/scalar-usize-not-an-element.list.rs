//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let labels: Vec<usize> = vec![2, 0];
    let targets = Tensor::<1, Int>::from_data(TensorData::new(labels, [2]), &device);
}

pub fn after() {
    let device = Device::flex();
    let labels: Vec<usize> = vec![2, 0];
    let labels = labels.iter().map(|&label| label as i64).collect::<Vec<_>>();
    let targets = Tensor::<1, Int>::from_data(TensorData::new(labels, [2]), &device);
    // Check
    assert_eq!(targets.try_into_vec_as::<i64>().unwrap(), [2, 0]);
}
