//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::Optimizer;
use burn::optim::{GradientsParams, SgdConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(3, 1).init::<NdArray>(&device);
    let mut optim = SgdConfig::new().init::<B, _>();
    let model = optim.step(0.1, model, GradientsParams::new());
}

pub fn after() {
    let device = Default::default();
    let model = LinearConfig::new(3, 1).init::<Autodiff<NdArray>>(&device);
    let mut optim = SgdConfig::new().init::<B, _>();
    let model = optim.step(0.1, model, GradientsParams::new());
    // Check
    let loss = model.forward(Tensor::<B, 2>::ones([1, 3], &device)).sum();
    assert_eq!(GradientsParams::from_grads(loss.backward(), &model).len(), 2);
}
