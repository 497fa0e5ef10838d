//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Tolerance;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_data([-4.0, 0.0], &device).exp().into_data();
    let rounded = TensorData::from([0.018, 1.0]);
    output.assert_approx_eq::<f32>(&rounded, Tolerance::default());
}

pub fn after() {
    let device = Default::default();
    let output = Tensor::<B, 1>::from_data([-4.0, 0.0], &device).exp().into_data();
    let rounded = TensorData::from([0.018, 1.0]);
    output.assert_approx_eq::<f32>(&rounded, Tolerance::rel_abs(1e-2, 1e-3));
    // Check
    assert!((output.iter::<f32>().next().unwrap() - 0.018316).abs() < 1e-5);
}
