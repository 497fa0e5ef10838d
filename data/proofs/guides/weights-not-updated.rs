//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::optim::{GradientsParams, SgdConfig};
use burn::prelude::*;

pub fn after() {
    let device = Device::flex().autodiff();
    let mut model = LinearConfig::new(1, 1).init(&device);
    let mut optim = SgdConfig::new().init();
    let loss = model.forward(Tensor::<2>::ones([1, 1], &device)).sum();
    let grads = GradientsParams::from_grads(loss.clone().backward(), &model);
    assert!(grads.len() > 0);
    model = optim.step(0.1, model, grads);
    // Check
    let next_loss = model.forward(Tensor::<2>::ones([1, 1], &device)).sum();
    assert!(((loss - next_loss).into_scalar::<f32>() - 0.2).abs() < 1e-5);
}
