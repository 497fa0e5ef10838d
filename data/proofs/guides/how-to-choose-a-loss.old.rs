//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::loss::{CrossEntropyLossConfig, MseLoss, Reduction};

    let device = Default::default();
    // Regression: floats of the same shape.
    let output = Tensor::<B, 2>::from_floats([[1.0], [4.0]], &device);
    let targets = Tensor::<B, 2>::from_floats([[1.0], [2.0]], &device);
    let mse = MseLoss::new().forward(output, targets, Reduction::Mean);

    // One class for each item: logits with no softmax, and class indices.
    let logits = Tensor::<B, 2>::zeros([2, 3], &device);
    let classes = Tensor::<B, 1, Int>::from_ints([0, 2], &device);
    let cross_entropy = CrossEntropyLossConfig::new().init(&device).forward(logits, classes);
    // Check
    assert_eq!(mse.into_scalar(), 2.0);
    assert!((cross_entropy.into_scalar() - 3f32.ln()).abs() < 1e-5);
}
