//! burn: >=0.19, <0.22
//! solution: 4

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Initializer, LinearConfig};
use burn::optim::{GradientsParams, SgdConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros).init::<B>(&device);
    let loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let model = SgdConfig::new().init().step(0.5, model, grads);
}

pub fn after() {
    use burn::optim::Optimizer;
    let device = Default::default();
    let model = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros).init::<B>(&device);
    let loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let model = SgdConfig::new().init().step(0.5, model, grads);
    // Check
    assert_eq!(model.weight.val().into_scalar(), -0.5);
}
