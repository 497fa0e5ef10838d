//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let cache = Tensor::<B, 2>::zeros([4, 2], &device);
    let values = Tensor::<B, 2>::ones([2, 2], &device);
    let cache = cache.slice_assign(s![1..2, ..], values);
}

pub fn after() {
    let device = Default::default();
    let cache = Tensor::<B, 2>::zeros([4, 2], &device);
    let values = Tensor::<B, 2>::ones([2, 2], &device);
    let cache = cache.slice_assign(s![1..1 + values.dims()[0], ..], values);
    // Check
    assert_eq!(
        cache.into_data().to_vec::<f32>().unwrap(),
        [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
    );
}
