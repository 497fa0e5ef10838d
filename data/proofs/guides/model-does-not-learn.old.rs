//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;
use burn::tensor::activation::softmax;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_floats([[10.0, -10.0]], &device); // no softmax
    let targets = Tensor::<B, 1, Int>::from_ints([0], &device);
    let cross_entropy = CrossEntropyLossConfig::new().init::<B>(&device);
    let loss = cross_entropy.forward(logits.clone(), targets.clone());
    // Check
    assert!(loss.into_scalar() < 1e-3);
    // After a softmax, even this sure and right prediction keeps a high loss.
    assert!(cross_entropy.forward(softmax(logits, 1), targets).into_scalar() > 0.3);
}
