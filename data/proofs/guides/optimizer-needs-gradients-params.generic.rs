//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::optim::{GradientsParams, Optimizer, SgdConfig};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn step<B: AutodiffBackend>(model: Linear<B>, loss: Tensor<B, 1>) -> Linear<B> {
        let grads = loss.backward();
        SgdConfig::new().init().step(0.1, model, grads)
    }
}

pub fn after() {
    fn step<B: AutodiffBackend>(model: Linear<B>, loss: Tensor<B, 1>) -> Linear<B> {
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        SgdConfig::new().init().step(0.1, model, grads)
    }
    // Check
    let model = LinearConfig::new(1, 1).init::<B>(&Default::default());
    let loss = model.weight.val().sum();
    let start = loss.clone().into_scalar();
    assert!((step(model, loss).weight.val().into_scalar() - (start - 0.1)).abs() < 1e-5);
}
