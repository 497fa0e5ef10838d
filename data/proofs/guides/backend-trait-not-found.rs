//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn zeros<B: Backend>(device: &B::Device) -> Tensor<2> {
        Tensor::zeros([2, 3], device)
    }
}

pub fn after() {
    fn zeros(device: &Device) -> Tensor<2> {
        Tensor::zeros([2, 3], device)
    }
    // Check
    assert_eq!(zeros(&Device::flex()).dims(), [2, 3]);
}
