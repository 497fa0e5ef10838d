//! burn: >=0.22

use burn::module::ParamGroup;
use burn::nn::LinearConfig;
use burn::optim::{AdamWConfig, GradientsParams, MuonConfig};
use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let model = LinearConfig::new(4, 4).init(&device);
    let input = Tensor::<2>::ones([2, 4], &device);
    let loss = model.forward(input.clone()).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let mut optim = MuonConfig::new().init();
    let model = optim.step(0.01, model, grads);
}

pub fn after() {
    let device = Device::flex().autodiff();
    let model = LinearConfig::new(4, 4).init(&device);
    let input = Tensor::<2>::ones([2, 4], &device);
    let loss = model.forward(input.clone()).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let matrices = ParamGroup::from_ids(vec![model.weight.id]);
    let mut optim = AdamWConfig::new().init().with_group(matrices, MuonConfig::new().build(), None);
    let model = optim.step(0.01, model, grads);
    // Check
    assert!(model.forward(input).sum().into_scalar::<f32>() < loss.into_scalar::<f32>());
}
