//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex().autodiff();
    let w = Tensor::<1>::from_floats([2.0], &device).require_grad();
    let x = Tensor::<1>::from_floats([0.5], &device);
    // For y = sin(w * x), write dy/dx out by hand.
    let slope = w.clone() * (w.clone() * x).cos();
    let grads = slope.sum().backward();
    let second_derivative = w.grad(&grads).unwrap();
    // Check
    assert!((second_derivative.into_scalar::<f32>() - (1f32.cos() - 1f32.sin())).abs() < 1e-5);
}
