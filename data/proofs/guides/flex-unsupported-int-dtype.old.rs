//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::DType;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let dtype = DType::F32;
    let ids = Tensor::<B, 1, Int>::from_data([5, 6, 7], (&device, dtype));
    let padding = Tensor::<B, 1, Int>::from_data([0, 0, 0], (&device, dtype));
    let mask = Tensor::<B, 1, Bool>::from_data([false, false, true], &device);
    let padded = ids.mask_where(mask, padding);
}

pub fn after() {
    let device = Default::default();
    let dtype = DType::I32;
    let ids = Tensor::<B, 1, Int>::from_data([5, 6, 7], (&device, dtype));
    let padding = Tensor::<B, 1, Int>::from_data([0, 0, 0], (&device, dtype));
    let mask = Tensor::<B, 1, Bool>::from_data([false, false, true], &device);
    let padded = ids.mask_where(mask, padding);
    // Check
    assert_eq!(padded.into_data().convert::<i32>().to_vec::<i32>().unwrap(), [5, 6, 0]);
}
