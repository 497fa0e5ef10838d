//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Tolerance;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0], &device).sqrt();
    let output = (x.clone() * x).into_data();
    let expected = TensorData::from([2.0_f32]);
    output.assert_eq(&expected, false);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_data([2.0], &device).sqrt();
    let output = (x.clone() * x).into_data();
    let expected = TensorData::from([2.0_f32]);
    output.assert_approx_eq::<f32>(&expected, Tolerance::default());
    // Check
    assert!((output.iter::<f32>().next().unwrap() - 2.0).abs() < 1e-6);
}
