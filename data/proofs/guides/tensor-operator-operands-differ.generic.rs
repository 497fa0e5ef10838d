//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn add_bias<B: Backend>(x: Tensor<B, 2>, bias: Tensor<B, 1>) -> Tensor<B, 2> {
        x + bias
    }
}

pub fn after() {
    fn add_bias<B: Backend>(x: Tensor<B, 2>, bias: Tensor<B, 1>) -> Tensor<B, 2> {
        x + bias.unsqueeze()
    }
    // Check
    let bias = Tensor::<B, 1>::from_data([1.0, 2.0], &Default::default());
    assert_eq!(add_bias(Tensor::zeros([2, 2], &bias.device()), bias).sum().into_scalar(), 6.0);
}
