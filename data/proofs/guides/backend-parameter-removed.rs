//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    fn double<B>(x: Tensor<B, 2>) -> Tensor<B, 2> {
        x * 2
    }
    let y = double(Tensor::ones([2, 2], &device));
}

pub fn after() {
    let device = Device::flex();
    fn double(x: Tensor<2>) -> Tensor<2> {
        x * 2
    }
    let y = double(Tensor::ones([2, 2], &device));
    // Check
    assert_eq!(y.sum().into_scalar::<f32>(), 8.0);
}
