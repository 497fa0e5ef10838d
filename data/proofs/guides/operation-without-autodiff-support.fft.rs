//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::{Autodiff, Flex};
use burn::prelude::*;
use burn::tensor::signal::rfft;

type B = Autodiff<Flex>;

pub fn before() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([4], &device);
    let (real, _) = rfft(signal, 0, None);
}

pub fn after() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([4], &device);
    let (real, _) = rfft(signal.inner(), 0, None);
    let real = Tensor::<B, 1>::from_inner(real);
    // Check
    assert_eq!(real.into_data().to_vec::<f32>().unwrap(), [4.0, 0.0, 0.0]);
}
