//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    // [channels, height, width], from 0 to 1: a red pixel and a blue one.
    let x = Tensor::<B, 3>::from_floats([[[1.0, 0.0]], [[0.0, 0.0]], [[0.0, 1.0]]], &device);
    let pixels = (x * 255.0).clamp(0.0, 255.0).permute([1, 2, 0]);
    let [height, width, _] = pixels.dims();
    let bytes: Vec<u8> = pixels.into_data().iter::<u8>().collect();
    // The `image` crate takes them as `RgbImage::from_raw(width as u32, height as u32, bytes)`.
    // Check
    assert_eq!((height, width), (1, 2));
    assert_eq!(bytes, [255, 0, 0, 0, 0, 255]);
}
