//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::GradientsParams;
use burn::optim::Optimizer;
use burn::prelude::*;

pub fn after() {
    use burn::grad_clipping::GradientClippingConfig;
    use burn::optim::{AdamConfig, SgdConfig};

    type B = Autodiff<NdArray>;
    let clipping = GradientClippingConfig::Norm(1.0);
    let mut adam = AdamConfig::new().with_grad_clipping(Some(clipping.clone())).init();
    let mut sgd = SgdConfig::new().with_gradient_clipping(Some(clipping)).init();
    // Check
    let device = Default::default();
    let model = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros).init::<B>(&device);
    let gradients = |model: &Linear<B>, input: f32| {
        let loss = model.forward(Tensor::<B, 2>::from_floats([[input]], &device)).sum();
        GradientsParams::from_grads(loss.backward(), model)
    };
    let stepped = sgd.step(1.0, model.clone(), gradients(&model, 100.0));
    assert!((stepped.weight.val().into_scalar() + 1.0).abs() < 1e-3);
    // Both gradients are clipped to 1, so Adam takes two whole steps.
    let once = adam.step(1.0, model.clone(), gradients(&model, 1000.0));
    let twice = adam.step(1.0, once.clone(), gradients(&once, 2.0));
    assert!((twice.weight.val().into_scalar() + 2.0).abs() < 1e-2);
}
