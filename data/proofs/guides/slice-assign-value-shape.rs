//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let cache = Tensor::<2>::zeros([4, 2], &device);
    let values = Tensor::<2>::ones([2, 2], &device);
    let cache = cache.slice_assign(s![1..2, ..], values);
}

pub fn after() {
    let device = Device::flex();
    let cache = Tensor::<2>::zeros([4, 2], &device);
    let values = Tensor::<2>::ones([2, 2], &device);
    let cache = cache.slice_assign(s![1..1 + values.dims()[0], ..], values);
    // Check
    assert_eq!(cache.try_into_vec_as::<f32>().unwrap(), [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]);
}
