//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn row<B: Backend>(device: &B::Device) -> Tensor<B, 1> {
        Tensor::from_floats([1.0, 2.0])
    }
}

pub fn after() {
    fn row<B: Backend>(device: &B::Device) -> Tensor<B, 1> {
        Tensor::from_floats([1.0, 2.0], device)
    }
    // Check
    assert_eq!(row::<NdArray>(&Default::default()).dims(), [2]);
}
