//! burn: >=0.21, <0.22
//! solution: 3

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::module::attention;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([3, 2, 5, 8], &device);
    let padding = Tensor::<B, 2>::zeros([3, 5], &device).greater_elem(0.0);
    let mask = padding.unsqueeze::<4>();
    let output = attention(q.clone(), q.clone(), q, Some(mask), None, Default::default());
}

pub fn after() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([3, 2, 5, 8], &device);
    let padding = Tensor::<B, 2>::zeros([3, 5], &device).greater_elem(0.0);
    let mask = padding.reshape([3, 1, 1, 5]);
    let output = attention(q.clone(), q.clone(), q, Some(mask), None, Default::default());
    // Check
    assert!((output.mean().into_scalar() - 1.0).abs() < 1e-4);
}
