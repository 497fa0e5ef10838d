//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::zeros([2, 2], &device);
    let bias = Tensor::<B, 1>::from_data([1.0, 2.0], &device);
    let y = x + bias;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::zeros([2, 2], &device);
    let bias = Tensor::<B, 1>::from_data([1.0, 2.0], &device);
    let y = x + bias.unsqueeze();
    // Check
    assert_eq!(y.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0, 1.0, 2.0]);
}
