//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let values = vec![1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0];
    let batch = Tensor::<B, 2>::from_data(values.as_slice(), &device);
}

pub fn after() {
    let device = Default::default();
    let values = vec![1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0];
    let batch = Tensor::<B, 2>::from_data(TensorData::new(values, [2, 3]), &device);
    // Check
    assert_eq!(batch.dims(), [2, 3]);
    let row_sums = batch.sum_dim(1);
    assert_eq!(row_sums.into_data().to_vec::<f32>().unwrap(), [6.0, 15.0]);
}
