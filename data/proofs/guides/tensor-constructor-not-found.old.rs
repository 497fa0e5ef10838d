//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Distribution;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let noise = Tensor::<B, 2>::randn([2, 3], &device);
}

pub fn after() {
    let device = Default::default();
    let noise = Tensor::<B, 2>::random([2, 3], Distribution::Normal(0.0, 1.0), &device);
    // Check
    assert_eq!(noise.dims(), [2, 3]);
}
