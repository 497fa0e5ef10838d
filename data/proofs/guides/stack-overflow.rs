//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let pixels = [[0.5f32; 4096]; 4096];
    let image = Tensor::<2>::from_data(pixels, &device);
}

pub fn after() {
    let device = Device::flex();
    let pixels = TensorData::new(vec![0.5f32; 4096 * 4096], [4096, 4096]);
    let image = Tensor::<2>::from_data(pixels, &device);
    // Check
    assert_eq!(image.dims(), [4096, 4096]);
    assert_eq!(image.slice(s![4095, 4095]).into_scalar::<f32>(), 0.5);
}
