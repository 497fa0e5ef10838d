//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let buffer = Tensor::<1>::zeros([4], &device);
    let buffer = buffer.slice_assign([0..2], Tensor::ones([2], &device));
    // Check
    assert_eq!(buffer.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 0.0, 0.0]);
}
