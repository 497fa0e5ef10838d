//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn before() {
    let device = Default::default();
    let weight = Tensor::<B, 1>::from_floats([4.0], &device).require_grad();
    let halved = (weight * 0.5).require_grad();
    let grads = halved.clone().square().backward();
}

pub fn after() {
    let device = Default::default();
    let weight = Tensor::<B, 1>::from_floats([4.0], &device).require_grad();
    let halved = (weight * 0.5).detach().require_grad();
    let grads = halved.clone().square().backward();
    // Check
    assert_eq!(halved.grad(&grads).unwrap().into_scalar(), 4.0);
}
