//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::zeros([2], &device);
    let y = x.exp() + x;
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::zeros([2], &device);
    let y = x.clone().exp() + x;
    // Check
    assert_eq!(y.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0]);
}
