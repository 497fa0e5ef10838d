//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 1, Int>::from_data([3, 5], &device);
    let mask = Tensor::<B, 1, Bool>::from_data([false, true], &device);
    let masked = scores.mask_fill(mask, f32::NEG_INFINITY);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 1, Int>::from_data([3, 5], &device);
    let mask = Tensor::<B, 1, Bool>::from_data([false, true], &device);
    let masked = scores.float().mask_fill(mask, f32::NEG_INFINITY);
    // Check
    assert_eq!(masked.into_data().to_vec::<f32>().unwrap(), [3.0, f32::NEG_INFINITY]);
}
