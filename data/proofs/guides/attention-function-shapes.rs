//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::module::attention;

pub fn before() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([1, 2, 5, 8], &device);
    let (k, v) = (q.clone(), q.clone());
    let output = attention(q, k.transpose(), v, None, None, Default::default());
}

pub fn after() {
    let device = Device::flex();
    let q = Tensor::<4>::ones([1, 2, 5, 8], &device);
    let (k, v) = (q.clone(), q.clone());
    let output = attention(q, k, v, None, None, Default::default());
    // Check
    assert_eq!(output.dims(), [1, 2, 5, 8]);
}
