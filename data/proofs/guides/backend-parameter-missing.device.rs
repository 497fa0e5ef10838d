//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn zeros<B: Backend>(device: &Device) -> Tensor<B, 2> {
        Tensor::zeros([2, 3], device)
    }
}

pub fn after() {
    fn zeros<B: Backend>(device: &B::Device) -> Tensor<B, 2> {
        Tensor::zeros([2, 3], device)
    }
    // Check
    assert_eq!(zeros::<NdArray>(&Default::default()).dims(), [2, 3]);
}
