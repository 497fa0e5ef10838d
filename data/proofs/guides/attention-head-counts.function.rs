//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::tensor::module::attention;

pub fn before() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([1, 8, 5, 4], &device);
    let kv = Tensor::<4>::ones([1, 3, 5, 4], &device);
    let output = attention(q, kv.clone(), kv, None, None, Default::default());
}

pub fn after() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([1, 8, 5, 4], &device);
    let kv = Tensor::<4>::ones([1, 2, 5, 4], &device);
    let output = attention(q, kv.clone(), kv, None, None, Default::default());
    // Check
    assert_eq!(output.dims(), [1, 8, 5, 4]);
}
