//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<1, Int>::from_data([3, 5], &device);
    let mask = Tensor::<1, Bool>::from_data([false, true], &device);
    let masked = scores.mask_fill(mask, f32::NEG_INFINITY);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<1, Int>::from_data([3, 5], &device);
    let mask = Tensor::<1, Bool>::from_data([false, true], &device);
    let masked = scores.float().mask_fill(mask, f32::NEG_INFINITY);
    // Check
    assert_eq!(masked.try_into_vec_as::<f32>().unwrap(), [3.0, f32::NEG_INFINITY]);
}
