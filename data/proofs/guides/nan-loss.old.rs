//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::{AdamConfig, GradientsParams, Optimizer};
use burn::prelude::*;

pub fn after() {
    use burn::grad_clipping::GradientClippingConfig;

    type B = Autodiff<NdArray>;

    let device = Default::default();
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let clipping = GradientClippingConfig::Norm(1.0);
    let mut optim = AdamConfig::new().with_grad_clipping(Some(clipping)).init();
    let loss = model.forward(Tensor::<B, 2>::full([1, 1], 1e6, &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    model = optim.step(1e-4, model, grads);
    // Check
    // Unclipped, that huge gradient would swamp Adam's momentum, and the weight would go on falling.
    let mut weights = vec![];
    for _ in 0..3 {
        let loss = model.forward(Tensor::<B, 2>::full([1, 1], -1.0, &device)).sum();
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        model = optim.step(1e-4, model, grads);
        weights.push(model.weight.val().into_scalar());
    }
    assert!(weights[2] > weights[1]);
}
