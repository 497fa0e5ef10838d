//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::optim::Optimizer;
use burn::optim::{AdamConfig, GradientsParams};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    type B = NdArray;
    let model = LinearConfig::new(3, 1).init::<B>(&Default::default());
    let mut optim = AdamConfig::new().init::<B, Linear<B>>();
}

pub fn after() {
    type B = Autodiff<NdArray>;
    let model = LinearConfig::new(3, 1).init::<B>(&Default::default());
    let mut optim = AdamConfig::new().init::<B, Linear<B>>();
    // Check
    let loss = model.forward(Tensor::<B, 2>::ones([1, 3], &Default::default())).sum();
    let (start, grads) = (model.weight.val(), GradientsParams::from_grads(loss.backward(), &model));
    assert_ne!(optim.step(0.1, model, grads).weight.val().into_data(), start.into_data());
}
