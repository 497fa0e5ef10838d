//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    loss.backward();
    let gradient = x.grad();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    let grads = loss.backward();
    let gradient = x.grad(&grads);
    // Check
    assert_eq!(gradient.unwrap().into_scalar(), 6.0);
}
