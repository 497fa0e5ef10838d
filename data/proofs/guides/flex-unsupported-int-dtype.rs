//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let dtype = DType::F32;
    let ids = Tensor::<1, Int>::from_data([5, 6, 7], (&device, dtype));
    let padding = Tensor::<1, Int>::from_data([0, 0, 0], (&device, dtype));
    let mask = Tensor::<1, Bool>::from_data([false, false, true], &device);
    let padded = ids.mask_where(mask, padding);
}

pub fn after() {
    let device = Device::flex();
    let dtype = DType::I32;
    let ids = Tensor::<1, Int>::from_data([5, 6, 7], (&device, dtype));
    let padding = Tensor::<1, Int>::from_data([0, 0, 0], (&device, dtype));
    let mask = Tensor::<1, Bool>::from_data([false, false, true], &device);
    let padded = ids.mask_where(mask, padding);
    // Check
    assert_eq!(padded.try_into_vec_as::<i32>().unwrap(), [5, 6, 0]);
}
