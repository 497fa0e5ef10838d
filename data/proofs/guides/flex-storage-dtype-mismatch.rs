//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::zeros([3], &device);
    let values = Tensor::<1>::ones([2], (&device, DType::F64));
    let x = x.slice_assign(s![0..2], values);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::zeros([3], &device);
    let values = Tensor::<1>::ones([2], (&device, DType::F64));
    let values = values.cast(x.dtype());
    let x = x.slice_assign(s![0..2], values);
    // Check
    assert_eq!(x.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 0.0]);
}
