//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::GradientsParams;
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let encoder = LinearConfig::new(3, 2).init::<B>(&device);
    let decoder = LinearConfig::new(2, 3).init::<B>(&device);
    let loss = decoder.forward(encoder.forward(Tensor::<B, 2>::ones([1, 3], &device))).sum();
    let mut grads = loss.backward();
    let for_encoder = GradientsParams::from_grads(grads, &encoder);
    let for_decoder = GradientsParams::from_grads(grads, &decoder);
}

pub fn after() {
    let device = Default::default();
    let encoder = LinearConfig::new(3, 2).init::<B>(&device);
    let decoder = LinearConfig::new(2, 3).init::<B>(&device);
    let loss = decoder.forward(encoder.forward(Tensor::<B, 2>::ones([1, 3], &device))).sum();
    let mut grads = loss.backward();
    let for_encoder = GradientsParams::from_module(&mut grads, &encoder);
    let for_decoder = GradientsParams::from_grads(grads, &decoder);
    // Check
    assert_eq!((for_encoder.len(), for_decoder.len()), (2, 2));
}
