//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    encoder: Linear<B>,
    head: Linear<B>,
}

fn new_model() -> Model<B> {
    let device = Default::default();
    let config = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros);
    Model { encoder: config.init(&device), head: config.init(&device) }
}

/// Each weight's gradient is -1, so one step leaves it at its rate.
fn loss(model: &Model<B>) -> Tensor<B, 1> {
    -(model.encoder.weight.val() + model.head.weight.val()).sum()
}

pub fn after() {
    use burn::optim::{GradientsParams, Optimizer, SgdConfig};

    let mut model = new_model(); // with the fields `encoder` and `head`
    let mut optim = SgdConfig::new().init();
    let mut grads = loss(&model).backward();

    let encoder_grads = GradientsParams::from_module(&mut grads, &model.encoder);
    model = optim.step(1e-5, model, encoder_grads);
    let head_grads = GradientsParams::from_module(&mut grads, &model.head);
    model = optim.step(1e-3, model, head_grads);
    // Check
    assert_eq!(model.encoder.weight.val().into_scalar(), 1e-5);
    assert_eq!(model.head.weight.val().into_scalar(), 1e-3);
}
