//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let pixels = [[0.5f32; 4096]; 4096];
    let image = Tensor::<B, 2>::from_data(pixels, &device);
}

pub fn after() {
    let device = Default::default();
    let pixels = TensorData::new(vec![0.5f32; 4096 * 4096], [4096, 4096]);
    let image = Tensor::<B, 2>::from_data(pixels, &device);
    // Check
    assert_eq!(image.dims(), [4096, 4096]);
    assert_eq!(image.slice(s![4095, 4095]).into_scalar(), 0.5);
}
