//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let rows = vec![vec![1.0_f32, 2.0], vec![3.0, 4.0]];
    let x = Tensor::<B, 2>::from_data(rows, &device);
}

pub fn after() {
    let device = Default::default();
    let rows = vec![vec![1.0_f32, 2.0], vec![3.0, 4.0]];
    let x = Tensor::<B, 2>::from_data(TensorData::new(rows.concat(), [2, 2]), &device);
    // Check
    assert_eq!(x.sum_dim(1).into_data().to_vec::<f32>().unwrap(), [3.0, 7.0]);
}
