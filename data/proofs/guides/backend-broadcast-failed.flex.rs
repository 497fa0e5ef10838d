//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::ones([2, 3], &device);
    let mask = Tensor::<B, 2, Bool>::from_data([[false, false, true, true]], &device);
    let masked = scores.mask_fill(mask, 0.0);
}

pub fn after() {
    let device = Default::default();
    let scores = Tensor::<B, 2>::ones([2, 3], &device);
    let mask = Tensor::<B, 2, Bool>::from_data([[false, false, true, true]], &device);
    let masked = scores.mask_fill(mask.slice(s![.., 0..3]), 0.0);
    // Check
    assert_eq!(masked.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0, 0.0, 1.0, 1.0, 0.0]);
}
