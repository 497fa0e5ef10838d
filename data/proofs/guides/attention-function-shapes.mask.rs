//! burn: >=0.22
//! solution: 3

use burn::prelude::*;
use burn::tensor::module::attention;

pub fn before() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([3, 2, 5, 8], &device);
    let padding = Tensor::<2>::zeros([3, 5], &device).greater_elem(0.0);
    let mask = padding.unsqueeze::<4>();
    let output = attention(q.clone(), q.clone(), q, Some(mask), None, Default::default());
}

pub fn after() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([3, 2, 5, 8], &device);
    let padding = Tensor::<2>::zeros([3, 5], &device).greater_elem(0.0);
    let mask = padding.reshape([3, 1, 1, 5]);
    let output = attention(q.clone(), q.clone(), q, Some(mask), None, Default::default());
    // Check
    assert!((output.mean().into_scalar::<f32>() - 1.0).abs() < 1e-4);
}
