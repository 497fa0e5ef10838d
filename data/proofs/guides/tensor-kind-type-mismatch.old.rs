//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let weights = Tensor::<B, 1>::from_data([0.5, 0.5, 0.5], &device);
    let positions = Tensor::<B, 1, Int>::arange(0..3, &device);
    let weighted = weights.mul(positions);
}

pub fn after() {
    let device = Default::default();
    let weights = Tensor::<B, 1>::from_data([0.5, 0.5, 0.5], &device);
    let positions = Tensor::<B, 1, Int>::arange(0..3, &device);
    let weighted = weights.mul(positions.float());
    // Check
    assert_eq!(weighted.into_data().to_vec::<f32>().unwrap(), [0.0, 0.5, 1.0]);
}
