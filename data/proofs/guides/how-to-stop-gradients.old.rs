//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let target = (x.clone() * 2.0).detach(); // counts as the constant 6
    let grads = (x.clone() * target).backward();
    let gradient = x.grad(&grads).unwrap(); // [6], and [12] without `detach`
    // Check
    assert_eq!(gradient.into_scalar(), 6.0);
}
