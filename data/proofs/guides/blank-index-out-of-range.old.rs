//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::nn::{LinearConfig, loss::CTCLossConfig};
use burn::prelude::*;
use burn::tensor::activation::log_softmax;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let alphabet = 26;
    let head = LinearConfig::new(4, alphabet).init::<B>(&device);
    let log_probs = log_softmax(head.forward(Tensor::<B, 3>::ones([1, 1, 4], &device)), 2);
    let one = Tensor::<B, 1, Int>::ones([1], &device);
    let ctc = CTCLossConfig::new().with_blank(alphabet).init();
    let loss = ctc.forward(log_probs.clone(), one.clone().unsqueeze(), one.clone(), one);
}

pub fn after() {
    let device = Default::default();
    let alphabet = 26;
    let head = LinearConfig::new(4, alphabet + 1).init::<B>(&device);
    let log_probs = log_softmax(head.forward(Tensor::<B, 3>::ones([1, 1, 4], &device)), 2);
    let one = Tensor::<B, 1, Int>::ones([1], &device);
    let ctc = CTCLossConfig::new().with_blank(alphabet).init();
    let loss = ctc.forward(log_probs.clone(), one.clone().unsqueeze(), one.clone(), one);
    // Check
    let expected = -log_probs.narrow(2, 1, 1).into_scalar();
    assert!((loss.into_scalar() - expected).abs() < 1e-4);
}
