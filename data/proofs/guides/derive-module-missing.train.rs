//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::optim::GradientsParams;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Debug)]
    struct Model {
        linear: Linear,
    }
    let linear = LinearConfig::new(2, 3).init(&Device::flex().autodiff());
    let model = Model { linear };
    let grads = model.linear.weight.val().sum().backward();
    let grads = GradientsParams::from_grads(grads, &model);
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model {
        linear: Linear,
    }
    let linear = LinearConfig::new(2, 3).init(&Device::flex().autodiff());
    let model = Model { linear };
    let grads = model.linear.weight.val().sum().backward();
    let grads = GradientsParams::from_grads(grads, &model);
    // Check
    assert_eq!(grads.len(), 1);
}
