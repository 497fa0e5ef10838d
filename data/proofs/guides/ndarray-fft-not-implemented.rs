//! burn: >=0.22

use burn::prelude::*;
use burn::signal::rfft;

pub fn after() {
    let device = Device::flex();
    let signal = Tensor::<1>::ones([4], &device);
    let (real, imaginary) = rfft(signal, 0, None);
    // Check
    assert_eq!(real.try_into_vec_as::<f32>().unwrap(), [4.0, 0.0, 0.0]);
}
