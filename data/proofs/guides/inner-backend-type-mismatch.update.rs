//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let w = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let grad = w.grad(&(w.clone() * 2.0).backward()).unwrap();
    let updated = w.sub(grad * 0.5);
    let w = Tensor::<B, 1>::from_inner(updated).require_grad();
}

pub fn after() {
    let device = Default::default();
    let w = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let grad = w.grad(&(w.clone() * 2.0).backward()).unwrap();
    let updated = w.inner().sub(grad * 0.5);
    let w = Tensor::<B, 1>::from_inner(updated).require_grad();
    // Check
    assert_eq!(w.into_scalar(), 2.0);
}
