//! burn: >=0.22

use burn::nn::loss::CrossEntropyLossConfig;
use burn::prelude::*;
use burn::tensor::activation::softmax;

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_floats([[10.0, -10.0]], &device); // no softmax
    let targets = Tensor::<1, Int>::from_ints([0], &device);
    let cross_entropy = CrossEntropyLossConfig::new().init(&device);
    let loss = cross_entropy.forward(logits.clone(), targets.clone());
    // Check
    assert!(loss.into_scalar::<f32>() < 1e-3);
    // After a softmax, even this sure and right prediction keeps a high loss.
    assert!(cross_entropy.forward(softmax(logits, 1), targets).into_scalar::<f32>() > 0.3);
}
