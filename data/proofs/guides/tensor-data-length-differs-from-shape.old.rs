//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let values = vec![0.5_f32; 12];
    let columns = 4;
    let rows = 8;
    let batch = Tensor::<B, 2>::from_data(TensorData::new(values, [rows, columns]), &device);
}

pub fn after() {
    let device = Default::default();
    let values = vec![0.5_f32; 12];
    let columns = 4;
    let rows = values.len() / columns;
    let batch = Tensor::<B, 2>::from_data(TensorData::new(values, [rows, columns]), &device);
    // Check
    assert_eq!(batch.dims(), [3, 4]);
}
