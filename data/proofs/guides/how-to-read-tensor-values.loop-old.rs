//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let mut total = 0.0;
    for value in x {
        total += value;
    }
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let mut total = 0.0;
    for value in x.into_data().convert::<f32>().to_vec::<f32>().unwrap() {
        total += value;
    }
    // Check
    assert_eq!(total, 3.0);
}
