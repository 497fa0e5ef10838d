//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let values = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let mask = Tensor::<2, Bool>::from_bool([[false], [true]], &device);
    let kept = values.mask_select(mask);
}

pub fn after() {
    let device = Device::flex();
    let values = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let mask = Tensor::<2, Bool>::from_bool([[false], [true]], &device);
    let mask = mask.expand(values.shape());
    let kept = values.mask_select(mask);
    // Check
    assert_eq!(kept.try_into_vec_as::<f32>().unwrap(), [3.0, 4.0]);
}
