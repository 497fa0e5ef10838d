//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let pixels: Vec<u8> = vec![0, 64, 128, 255];
    let data = TensorData::from_bytes_vec(pixels, [2, 2], DType::F32);
    let image = Tensor::<2>::from_data(data, &device);
}

pub fn after() {
    let device = Device::flex();
    let pixels: Vec<u8> = vec![0, 64, 128, 255];
    let data = TensorData::from_bytes_vec(pixels, [2, 2], DType::U8);
    let image = Tensor::<2>::from_data(data, &device);
    // Check
    assert_eq!(image.try_into_vec_as::<f32>().unwrap(), [0.0, 64.0, 128.0, 255.0]);
}
