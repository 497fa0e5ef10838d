//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn mean<B: Backend>(x: Tensor<B, 1>) -> Tensor<B, 1> {
        let [count] = x.dims();
        x.sum().div_scalar(count)
    }
}

pub fn after() {
    fn mean<B: Backend>(x: Tensor<B, 1>) -> Tensor<B, 1> {
        let [count] = x.dims();
        x.sum().div_scalar(count as f32)
    }
    // Check
    assert_eq!(mean(Tensor::<B, 1>::from_data([2.0, 4.0], &Default::default())).into_scalar(), 3.0);
}
