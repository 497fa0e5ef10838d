//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::optim::GradientsParams;
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    let linear = LinearConfig::new(2, 3).init::<B>(&Default::default());
    let model = Model { linear };
    let grads = model.linear.weight.val().sum().backward();
    let grads = GradientsParams::from_grads(grads, &model);
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    let linear = LinearConfig::new(2, 3).init::<B>(&Default::default());
    let model = Model { linear };
    let grads = model.linear.weight.val().sum().backward();
    let grads = GradientsParams::from_grads(grads, &model);
    // Check
    assert_eq!(grads.len(), 1);
}
