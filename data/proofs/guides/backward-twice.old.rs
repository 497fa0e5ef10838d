//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let hidden = x.clone() * x.clone();
    let loss_a = hidden.clone().sum();
    let loss_b = (hidden * 2.0).sum();
    let grads = (loss_a + loss_b).backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_scalar(), 18.0);
}
