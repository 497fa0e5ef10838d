//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let values = vec![0.5_f32; 12];
    let columns = 4;
    let rows = 8;
    let batch = Tensor::<2>::from_data(TensorData::new(values, [rows, columns]), &device);
}

pub fn after() {
    let device = Device::flex();
    let values = vec![0.5_f32; 12];
    let columns = 4;
    let rows = values.len() / columns;
    let batch = Tensor::<2>::from_data(TensorData::new(values, [rows, columns]), &device);
    // Check
    assert_eq!(batch.dims(), [3, 4]);
}
