//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use std::sync::Arc;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([1, 4], &device);
    let for_thread = Arc::new(model);
    let worker = std::thread::spawn(move || for_thread.forward(input));
}

pub fn after() {
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([1, 4], &device);
    let for_thread = model.clone();
    let worker = std::thread::spawn(move || for_thread.forward(input));
    // Check
    assert_eq!(worker.join().unwrap().dims(), [1, 2]);
}
