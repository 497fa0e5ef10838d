//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::pool::AdaptiveAvgPool2dConfig;

    let device = Device::flex();
    let x = Tensor::<4>::from_floats([[[[1.0, 2.0], [3.0, 6.0]]]], &device);
    let pool = AdaptiveAvgPool2dConfig::new([1, 1]).init();
    let average = pool.forward(x.clone()).flatten::<2>(1, 3); // [batch, channels]
    let maximum = x.flatten::<3>(2, 3).max_dim(2).squeeze_dim::<2>(2); // [batch, channels]
    // Check
    assert_eq!(average.try_into_vec_as::<f32>().unwrap(), [3.0]);
    assert_eq!(maximum.try_into_vec_as::<f32>().unwrap(), [6.0]);
}
