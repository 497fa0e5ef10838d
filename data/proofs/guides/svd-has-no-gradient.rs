//! burn: >=0.22

use burn::linalg::svd;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex().autodiff();
    let weight = Tensor::<2>::from_floats([[3.0, 0.0], [0.0, 2.0]], &device).require_grad();
    let (_, values, _) = svd::<2, 1>(weight, 10);
}

pub fn after() {
    let device = Device::flex().autodiff();
    let weight = Tensor::<2>::from_floats([[3.0, 0.0], [0.0, 2.0]], &device).require_grad();
    let (_, values, _) = svd::<2, 1>(weight.without_autodiff(), 10);
    // Check
    assert!((values.max().into_scalar::<f32>() - 3.0).abs() < 1e-5);
}
