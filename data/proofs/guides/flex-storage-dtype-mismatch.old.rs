//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::DType;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 1>::zeros([3], &device);
    let values = Tensor::<B, 1>::ones([2], (&device, DType::F64));
    let x = x.slice_assign(s![0..2], values);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::zeros([3], &device);
    let values = Tensor::<B, 1>::ones([2], (&device, DType::F64));
    let values = values.cast(x.dtype());
    let x = x.slice_assign(s![0..2], values);
    // Check
    assert_eq!(x.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0, 0.0]);
}
