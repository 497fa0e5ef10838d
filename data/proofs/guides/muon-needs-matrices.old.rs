//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::{AdamWConfig, GradientsParams, MuonConfig, Optimizer};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(4, 4).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([2, 4], &device);
    let loss = model.forward(input.clone()).sum();
    let (mut muon, mut grads) = (MuonConfig::new().init(), loss.backward());
    let model = muon.step(0.01, model.clone(), GradientsParams::from_grads(grads, &model));
}

pub fn after() {
    let device = Default::default();
    let model = LinearConfig::new(4, 4).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([2, 4], &device);
    let loss = model.forward(input.clone()).sum();
    let (mut muon, mut grads) = (MuonConfig::new().init(), loss.backward());
    let mut adamw = AdamWConfig::new().init();
    let matrices = GradientsParams::from_params(&mut grads, &model, &[model.weight.id]);
    let rest = GradientsParams::from_grads(grads, &model);
    let model = adamw.step(0.01, muon.step(0.01, model, matrices), rest);
    // Check
    assert!(model.forward(input).sum().into_scalar() < loss.into_scalar());
}
