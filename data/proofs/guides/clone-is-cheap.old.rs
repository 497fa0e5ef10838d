//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let doubled = x.clone() * 2.0; // The clone shares the buffer, and `x` keeps its values.
    let total = doubled + x; // The last use needs no clone.
    // Check
    assert_eq!(total.into_data().to_vec::<f32>().unwrap(), [3.0, 6.0]);
}
