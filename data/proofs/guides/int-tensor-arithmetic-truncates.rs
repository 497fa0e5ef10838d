//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let pixels = Tensor::<1, Int>::from_ints([51, 255], &device);
    let scaled = pixels.clone().float() / 255.0; // [0.2, 1.0], where `pixels / 255` gives [0, 1]
    // Check
    assert!((scaled.sum().into_scalar::<f32>() - 1.2).abs() < 1e-6);
    assert_eq!((pixels / 255).float().try_into_vec_as::<f32>().unwrap(), [0.0, 1.0]);
}
