//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::interpolate::{Interpolate2dConfig, InterpolateMode};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 4>::ones([1, 1, 2, 2], &device).require_grad();
    let config = Interpolate2dConfig::new().with_output_size(Some([4, 4]));
    let upsample = config.with_mode(InterpolateMode::Linear).init();
    let grads = upsample.forward(x.clone()).sum().backward();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 4>::ones([1, 1, 2, 2], &device).require_grad();
    let config = Interpolate2dConfig::new().with_output_size(Some([4, 4]));
    let upsample = config.with_mode(InterpolateMode::Nearest).init();
    let grads = upsample.forward(x.clone()).sum().backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(), [4.0; 4]);
}
