//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = burn::backend::ndarray::NdArrayDevice::Cpu;
    let x = Tensor::<B, 2>::zeros([2, 3], device);
}

pub fn after() {
    let device = burn::backend::ndarray::NdArrayDevice::Cpu;
    let x = Tensor::<B, 2>::zeros([2, 3], &device);
    // Check
    assert_eq!(x.device(), device);
}
