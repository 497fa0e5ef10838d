//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    type B = NdArray;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let grads = (x.clone() * x.clone()).backward();
}

pub fn after() {
    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let grads = (x.clone() * x.clone()).backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_scalar(), 6.0);
}
