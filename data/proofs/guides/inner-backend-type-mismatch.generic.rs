//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn validate<B: AutodiffBackend>(model: &Linear<B>, input: Tensor<B, 2>) -> TensorData {
        model.valid().forward(input).into_data()
    }
}

pub fn after() {
    fn validate<B: AutodiffBackend>(model: &Linear<B>, input: Tensor<B, 2>) -> TensorData {
        model.valid().forward(input.inner()).into_data()
    }
    // Check
    let device = Default::default();
    let model = LinearConfig::new(3, 2).init::<B>(&device);
    assert_eq!(validate(&model, Tensor::ones([1, 3], &device)).num_elements(), 2);
}
