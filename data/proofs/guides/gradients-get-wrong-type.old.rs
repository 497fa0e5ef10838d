//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::nn::LinearConfig;
use burn::optim::GradientsParams;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let layer = LinearConfig::new(3, 2).init::<B>(&device);
    let loss = layer.forward(Tensor::<B, 2>::ones([1, 3], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &layer);
    let gradient = grads.get::<B, 2>(layer.weight.id);
}

pub fn after() {
    let device = Default::default();
    let layer = LinearConfig::new(3, 2).init::<B>(&device);
    let loss = layer.forward(Tensor::<B, 2>::ones([1, 3], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &layer);
    let gradient = grads.get::<<B as AutodiffBackend>::InnerBackend, 2>(layer.weight.id);
    // Check
    assert_eq!(gradient.unwrap().dims(), [3, 2]);
}
