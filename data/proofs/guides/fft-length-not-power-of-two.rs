//! burn: >=0.22

use burn::prelude::*;
use burn::signal::rfft;

pub fn before() {
    let device = Device::flex();
    let signal = Tensor::<1>::ones([100], &device);
    let (real, imaginary) = rfft(signal, 0, None);
}

pub fn after() {
    let device = Device::flex();
    let signal = Tensor::<1>::ones([100], &device);
    let (real, imaginary) = rfft(signal, 0, Some(100usize.next_power_of_two()));
    // Check
    assert_eq!(real.dims(), [65]);
    assert!((real.slice([0..1]).into_scalar::<f32>() - 100.0).abs() < 1e-3);
}
