//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let image = Tensor::<B, 3>::zeros([3, 8, 8], &device);
    let batch = image.unsqueeze();
}

pub fn after() {
    let device = Default::default();
    let image = Tensor::<B, 3>::zeros([3, 8, 8], &device);
    let batch = image.unsqueeze::<4>();
    // Check
    assert_eq!(batch.dims(), [1, 3, 8, 8]);
}
