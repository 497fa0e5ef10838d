//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let model = LinearConfig::new(3, 1).init(&device);
    let loss = model.forward(Tensor::<2>::ones([2, 3], &device)).sum();
    let grads = loss.backward();
}

pub fn after() {
    let device = Device::flex().autodiff();
    let model = LinearConfig::new(3, 1).init(&device);
    let loss = model.forward(Tensor::<2>::ones([2, 3], &device)).sum();
    let grads = loss.backward();
    // Check
    let grad = model.weight.grad(&grads).unwrap();
    assert_eq!(grad.sum().into_scalar::<f32>(), 6.0);
}
