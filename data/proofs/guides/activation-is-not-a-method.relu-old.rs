//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([-1.0, 2.0], &device);
    let y = x.relu();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([-1.0, 2.0], &device);
    let y = activation::relu(x);
    // Check
    assert_eq!(y.into_data().to_vec::<f32>().unwrap(), [0.0, 2.0]);
}
