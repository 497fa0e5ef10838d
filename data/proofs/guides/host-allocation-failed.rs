//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let predictions = Tensor::<2>::ones([10_000_000, 1], &device);
    let targets = Tensor::<2>::zeros([1, 10_000_000], &device);
    let errors = predictions - targets;
}

pub fn after() {
    let device = Device::flex();
    let predictions = Tensor::<2>::ones([10_000_000, 1], &device);
    let targets = Tensor::<2>::zeros([1, 10_000_000], &device);
    let errors = predictions - targets.reshape([-1, 1]);
    // Check
    assert_eq!(errors.dims(), [10_000_000, 1]);
    assert_eq!(errors.slice(s![0, 0]).into_scalar::<f32>(), 1.0);
}
