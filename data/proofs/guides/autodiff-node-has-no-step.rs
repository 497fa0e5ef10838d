//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let loss = (x.clone() * x.clone()).sum();
    let first = loss.backward();
    let grads = loss.backward();
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let loss = (x.clone() * x.clone()).sum();
    let grads = loss.backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_scalar(), 6.0);
}
