//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let layers = vec![Tensor::<B, 1>::zeros([2], &device)];
    let y = layers[0].exp();
}

pub fn after() {
    let device = Default::default();
    let layers = vec![Tensor::<B, 1>::zeros([2], &device)];
    let y = layers[0].clone().exp();
    // Check
    assert_eq!(y.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0]);
}
