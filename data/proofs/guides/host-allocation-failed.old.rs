//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let predictions = Tensor::<B, 2>::ones([10_000_000, 1], &device);
    let targets = Tensor::<B, 2>::zeros([1, 10_000_000], &device);
    let errors = predictions - targets;
}

pub fn after() {
    let device = Default::default();
    let predictions = Tensor::<B, 2>::ones([10_000_000, 1], &device);
    let targets = Tensor::<B, 2>::zeros([1, 10_000_000], &device);
    let errors = predictions - targets.reshape([-1, 1]);
    // Check
    assert_eq!(errors.dims(), [10_000_000, 1]);
    assert_eq!(errors.slice(s![0, 0]).into_scalar(), 1.0);
}
