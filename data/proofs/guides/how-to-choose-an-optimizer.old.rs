//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::nn::LinearConfig;
    use burn::optim::{AdamWConfig, GradientsParams, Optimizer};

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let model = LinearConfig::new(4, 1).init::<B>(&device);
    // Or `AdamConfig`, `SgdConfig`, `RmsPropConfig` or `AdaGradConfig`.
    let mut optim = AdamWConfig::new().with_weight_decay(0.01).init();

    let inputs = Tensor::<B, 2>::ones([8, 4], &device);
    let loss = model.forward(inputs.clone()).mean();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let model = optim.step(1e-3, model, grads); // the learning rate goes here
    // Check
    assert!(model.forward(inputs).mean().into_scalar() < loss.into_scalar());
}
