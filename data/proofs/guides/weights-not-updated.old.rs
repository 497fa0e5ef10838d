//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::{GradientsParams, Optimizer, SgdConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn after() {
    let device = Default::default();
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let mut optim = SgdConfig::new().init();
    let loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
    let grads = GradientsParams::from_grads(loss.clone().backward(), &model);
    assert!(grads.len() > 0);
    model = optim.step(0.1, model, grads);
    // Check
    let next_loss = model.forward(Tensor::<B, 2>::ones([1, 1], &device)).sum();
    assert!(((loss - next_loss).into_scalar() - 0.2).abs() < 1e-5);
}
