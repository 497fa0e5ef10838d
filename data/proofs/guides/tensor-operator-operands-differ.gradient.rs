//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let w = Tensor::<B, 1>::from_data([1.0, 2.0], &device).require_grad();
    let grads = (w.clone() * 2.0).sum().backward();
    let grad = w.grad(&grads).unwrap();
    let w = w - grad * 0.5;
}

pub fn after() {
    let device = Default::default();
    let w = Tensor::<B, 1>::from_data([1.0, 2.0], &device).require_grad();
    let grads = (w.clone() * 2.0).sum().backward();
    let grad = w.grad(&grads).unwrap();
    let w = Tensor::<B, 1>::from_inner(w.inner() - grad * 0.5).require_grad();
    // Check
    assert!(w.is_require_grad());
    assert_eq!(w.into_data().to_vec::<f32>().unwrap(), [0.0, 1.0]);
}
