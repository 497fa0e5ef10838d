//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::module::attention;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([1, 2, 5, 8], &device);
    let (k, v) = (q.clone(), q.clone());
    let output = attention(q, k.transpose(), v, None, None, Default::default());
}

pub fn after() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([1, 2, 5, 8], &device);
    let (k, v) = (q.clone(), q.clone());
    let output = attention(q, k, v, None, None, Default::default());
    // Check
    assert_eq!(output.dims(), [1, 2, 5, 8]);
}
