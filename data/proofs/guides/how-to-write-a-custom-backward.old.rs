//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([0.3, 1.8], &device).require_grad();
    // Straight through: the value of `round`, with a gradient of 1.
    let rounded = x.clone() + (x.clone().round() - x.clone()).detach();
    // Gradient reversal: the same value, with a gradient of -1.
    let reversed = rounded.clone().detach() * 2.0 - rounded;
    let grads = reversed.clone().sum().backward();
    // Check
    assert_eq!(reversed.into_data().to_vec::<f32>().unwrap(), [0.0, 2.0]);
    assert_eq!(x.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(), [-1.0, -1.0]);
}
