//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::module::attention;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let new = Tensor::<B, 4>::ones([1, 2, 1, 8], &device);
    let cached = Tensor::<B, 4>::ones([1, 2, 4, 8], &device);
    let k = Tensor::cat(vec![cached.clone(), new.clone()], 2);
    let v = new.clone();
    let output = attention(new, k, v, None, None, Default::default());
}

pub fn after() {
    let device = Default::default();
    let new = Tensor::<B, 4>::ones([1, 2, 1, 8], &device);
    let cached = Tensor::<B, 4>::ones([1, 2, 4, 8], &device);
    let k = Tensor::cat(vec![cached.clone(), new.clone()], 2);
    let v = Tensor::cat(vec![cached, new.clone()], 2);
    let output = attention(new, k, v, None, None, Default::default());
    // Check
    assert_eq!(output.dims(), [1, 2, 1, 8]);
}
