//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let loss = Tensor::<B, 1>::from_data([0.25], &device);
    let text = format!("loss {}", loss.into_scalar().elem());
}

pub fn after() {
    let device = Default::default();
    let loss = Tensor::<B, 1>::from_data([0.25], &device);
    let text = format!("loss {}", loss.into_scalar().elem::<f32>());
    // Check
    assert_eq!(text, "loss 0.25");
}
