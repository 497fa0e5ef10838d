//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let pixels = Tensor::<B, 1, Int>::from_ints([51, 255], &device);
    let scaled = pixels.clone().float() / 255.0; // [0.2, 1.0], where `pixels / 255` gives [0, 1]
    // Check
    assert!((scaled.sum().into_scalar() - 1.2).abs() < 1e-6);
    assert_eq!((pixels / 255).float().into_data().to_vec::<f32>().unwrap(), [0.0, 1.0]);
}
