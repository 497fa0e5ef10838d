//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::{GradientsParams, Optimizer, SgdConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

fn new_model() -> Linear<B> {
    let config = LinearConfig::new(1, 1).with_bias(false).with_initializer(Initializer::Zeros);
    config.init(&Default::default())
}

/// At a rate of 1, each step overshoots the minimum and leaves this as it was.
fn loss(model: &Linear<B>) -> Tensor<B, 1> {
    (model.weight.val() - 1.0).powi_scalar(2).sum()
}

fn validation_loss(model: &Linear<B>) -> f32 {
    loss(model).into_scalar()
}

pub fn after() {
    let mut model = new_model();
    let mut optim = SgdConfig::new().init();
    let (mut lr, mut best, mut stalled) = (1.0, f32::INFINITY, 0);
    for _epoch in 0..6 {
        let grads = GradientsParams::from_grads(loss(&model).backward(), &model);
        model = optim.step(lr, model, grads);

        let score = validation_loss(&model);
        stalled += 1;
        if score < best {
            (best, stalled) = (score, 0);
        }
        if stalled == 3 {
            (lr, stalled) = (lr / 2.0, 0);
        }
    }
    // Check
    assert_eq!(lr, 0.5);
    assert_eq!(best, 0.0);
}
