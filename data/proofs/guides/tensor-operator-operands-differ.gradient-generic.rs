//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

#[cfg(feature = "broken")]
pub fn before() {
    fn update<B: AutodiffBackend>(w: Tensor<B, 1>, grads: &B::Gradients) -> Tensor<B, 1> {
        let grad = w.grad(grads).unwrap();
        w - grad * 0.5
    }
}

pub fn after() {
    fn update<B: AutodiffBackend>(w: Tensor<B, 1>, grads: &B::Gradients) -> Tensor<B, 1> {
        let grad = w.grad(grads).unwrap();
        Tensor::from_inner(w.inner() - grad * 0.5).require_grad()
    }
    // Check
    let w = Tensor::<Autodiff<NdArray>, 1>::ones([2], &Default::default()).require_grad();
    let grads = w.clone().sum().backward();
    assert_eq!(update(w, &grads).into_data().to_vec::<f32>().unwrap(), [0.5, 0.5]);
}
