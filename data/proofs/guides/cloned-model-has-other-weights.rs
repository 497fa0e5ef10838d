//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::LinearConfig;

    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    // The first use draws the weights, so that the clone shares them.
    model.forward(Tensor::<B, 2>::zeros([1, 4], &device));
    let target = model.clone();
    // Check
    assert_eq!(target.weight.val().into_data(), model.weight.val().into_data());
    let fresh = LinearConfig::new(4, 2).init::<B>(&device);
    let early = fresh.clone();
    assert_ne!(early.weight.val().into_data(), fresh.weight.val().into_data());
}
