//! burn: >=0.21, <0.22
//! solution: 4

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::module::attention;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([1, 8, 5, 4], &device);
    let kv = Tensor::<B, 4>::ones([1, 2, 5, 4], &device);
    let output = attention(q, kv.clone(), kv, None, None, Default::default());
}

pub fn after() {
    let device = Default::default();
    let q = Tensor::<B, 4>::ones([1, 8, 5, 4], &device);
    let kv = Tensor::<B, 4>::ones([1, 2, 5, 4], &device);
    let kv = kv.unsqueeze_dim::<5>(2).repeat_dim(2, 4).flatten::<4>(1, 2);
    let output = attention(q, kv.clone(), kv, None, None, Default::default());
    // Check
    assert_eq!(output.dims(), [1, 8, 5, 4]);
}
