//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::{Flex, NdArray};
use burn::prelude::*;
use burn::tensor::signal::rfft;

pub fn before() {
    let device = Default::default();
    let signal = Tensor::<NdArray, 1>::ones([4], &device);
    let (real, imaginary) = rfft(signal, 0, None);
}

pub fn after() {
    let device = Default::default();
    let signal = Tensor::<Flex, 1>::ones([4], &device);
    let (real, imaginary) = rfft(signal, 0, None);
    // Check
    assert_eq!(real.into_data().to_vec::<f32>().unwrap(), [4.0, 0.0, 0.0]);
}
