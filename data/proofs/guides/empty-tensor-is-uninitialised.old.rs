//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let buffer = Tensor::<B, 1>::zeros([4], &device);
    let buffer = buffer.slice_assign([0..2], Tensor::ones([2], &device));
    // Check
    assert_eq!(buffer.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0, 0.0, 0.0]);
}
