//! burn: >=0.22

use burn::nn::interpolate::{Interpolate2dConfig, InterpolateMode};
use burn::prelude::*;

pub fn before() {
    let device = Device::ndarray().autodiff();
    let x = Tensor::<4>::ones([1, 1, 2, 2], &device).require_grad();
    let config = Interpolate2dConfig::new().with_output_size(Some([4, 4]));
    let upsample = config.with_mode(InterpolateMode::Linear).init();
    let grads = upsample.forward(x.clone()).sum().backward();
}

pub fn after() {
    let device = Device::ndarray().autodiff();
    let x = Tensor::<4>::ones([1, 1, 2, 2], &device).require_grad();
    let config = Interpolate2dConfig::new().with_output_size(Some([4, 4]));
    let upsample = config.with_mode(InterpolateMode::Nearest).init();
    let grads = upsample.forward(x.clone()).sum().backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().try_into_vec_as::<f32>().unwrap(), [4.0; 4]);
}
