//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::signal::rfft;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([100], &device);
    let (real, imaginary) = rfft(signal, 0, None);
}

pub fn after() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([100], &device);
    let (real, imaginary) = rfft(signal, 0, Some(100usize.next_power_of_two()));
    // Check
    assert_eq!(real.dims(), [65]);
    assert!((real.slice([0..1]).into_scalar() - 100.0).abs() < 1e-3);
}
