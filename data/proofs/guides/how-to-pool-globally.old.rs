//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::pool::AdaptiveAvgPool2dConfig;

    let device = Default::default();
    let x = Tensor::<B, 4>::from_floats([[[[1.0, 2.0], [3.0, 6.0]]]], &device);
    let pool = AdaptiveAvgPool2dConfig::new([1, 1]).init();
    let average = pool.forward(x.clone()).flatten::<2>(1, 3); // [batch, channels]
    let maximum = x.flatten::<3>(2, 3).max_dim(2).squeeze_dim::<2>(2); // [batch, channels]
    // Check
    assert_eq!(average.into_data().to_vec::<f32>().unwrap(), [3.0]);
    assert_eq!(maximum.into_data().to_vec::<f32>().unwrap(), [6.0]);
}
