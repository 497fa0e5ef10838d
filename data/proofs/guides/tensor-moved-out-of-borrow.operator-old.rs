//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 1>::ones([2], &device);
    let b = Tensor::<B, 1>::ones([2], &device);
    let sum = &a + &b;
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 1>::ones([2], &device);
    let b = Tensor::<B, 1>::ones([2], &device);
    let sum = a.clone() + b.clone();
    // Check
    assert_eq!(sum.into_data().to_vec::<f32>().unwrap(), [2.0, 2.0]);
}
