//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::optim::GradientsParams;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let layer = LinearConfig::new(3, 2).init(&device);
    let loss = layer.forward(Tensor::<2>::ones([1, 3], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &layer);
    let gradient = grads.get::<1>(layer.weight.id);
}

pub fn after() {
    let device = Device::flex().autodiff();
    let layer = LinearConfig::new(3, 2).init(&device);
    let loss = layer.forward(Tensor::<2>::ones([1, 3], &device)).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &layer);
    let gradient = grads.get::<2>(layer.weight.id);
    // Check
    assert_eq!(gradient.unwrap().dims(), [3, 2]);
}
