//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::{Autodiff, NdArray};
use burn::nn::Linear;
use burn::optim::{GradientsParams, Optimizer, SgdConfig};
use burn::prelude::*;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    backbone: Linear<B>,
    head: Linear<B>,
}

pub fn after() {
    use burn::nn::{Initializer, LinearConfig};

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let layer = LinearConfig::new(1, 1).with_initializer(Initializer::Ones);
    let mut model = Model { backbone: layer.init::<B>(&device), head: layer.init::<B>(&device) };
    model.backbone = model.backbone.no_grad();
    // Check
    let loss = model.head.forward(model.backbone.forward(Tensor::<B, 2>::ones([1, 1], &device)));
    let grads = GradientsParams::from_grads(loss.sum().backward(), &model);
    let model = SgdConfig::new().init().step(0.5, model, grads);
    assert_eq!(model.backbone.weight.val().into_scalar(), 1.0);
    assert_eq!(model.head.weight.val().into_scalar(), 0.0);
}
