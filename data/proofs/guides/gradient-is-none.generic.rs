//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn slope<B: AutodiffBackend>(x: Tensor<B, 1>) -> Option<Tensor<B::InnerBackend, 1>> {
        let x = x.require_grad();
        let grads = x.clone().powi_scalar(2).sum().backward();
        x.grad()
    }
}

pub fn after() {
    fn slope<B: AutodiffBackend>(x: Tensor<B, 1>) -> Option<Tensor<B::InnerBackend, 1>> {
        let x = x.require_grad();
        let grads = x.clone().powi_scalar(2).sum().backward();
        x.grad(&grads)
    }
    // Check
    assert_eq!(
        slope::<B>(Tensor::from_floats([3.0], &Default::default())).unwrap().into_scalar(),
        6.0
    );
}
