//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scores = Tensor::<2>::ones([2, 3], &device);
    let mask = Tensor::<2, Bool>::from_data([[false, false, true, true]], &device);
    let masked = scores.mask_fill(mask, 0.0);
}

pub fn after() {
    let device = Device::flex();
    let scores = Tensor::<2>::ones([2, 3], &device);
    let mask = Tensor::<2, Bool>::from_data([[false, false, true, true]], &device);
    let masked = scores.mask_fill(mask.slice(s![.., 0..3]), 0.0);
    // Check
    assert_eq!(masked.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 0.0, 1.0, 1.0, 0.0]);
}
