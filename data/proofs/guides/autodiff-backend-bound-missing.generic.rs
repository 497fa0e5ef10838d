//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn gradient<B: Backend>(loss: Tensor<B, 1>) {
        loss.backward()
    }
}

pub fn after() {
    fn gradient<B: AutodiffBackend>(loss: Tensor<B, 1>) -> B::Gradients {
        loss.backward()
    }
    // Check
    let x = Tensor::<B, 1>::from_floats([3.0], &Default::default()).require_grad();
    assert_eq!(x.grad(&gradient(x.clone() * 2.0)).unwrap().into_scalar(), 2.0);
}
