//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::{GradientsParams, Optimizer, SgdConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let mut optim = SgdConfig::new().init();
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let start: f32 = model.weight.val().into_scalar();
    for _ in 0..2 {
        let loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        optim.step(0.1, model, grads);
    }
}

pub fn after() {
    let device = Default::default();
    let mut optim = SgdConfig::new().init();
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let start: f32 = model.weight.val().into_scalar();
    for _ in 0..2 {
        let loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        model = optim.step(0.1, model, grads);
    }
    // Check
    assert!((model.weight.val().into_scalar() - (start - 0.2)).abs() < 1e-5);
}
