//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let rows = vec![vec![1.0_f32, 2.0], vec![3.0, 4.0]];
    let x = Tensor::<2>::from_data(rows, &device);
}

pub fn after() {
    let device = Device::flex();
    let rows = vec![vec![1.0_f32, 2.0], vec![3.0, 4.0]];
    let x = Tensor::<2>::from_data(TensorData::new(rows.concat(), [2, 2]), &device);
    // Check
    assert_eq!(x.sum_dim(1).try_into_vec_as::<f32>().unwrap(), [3.0, 7.0]);
}
