//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let loss = x.clone().powi_scalar(2).sum();
    let grads = loss.backward();
    let gradient = x.grad(&grads).unwrap();
    // Check
    assert_eq!(gradient.into_scalar(), 6.0);
}
