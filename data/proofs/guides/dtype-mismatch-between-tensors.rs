//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let a = Tensor::<1>::from_data([1.0, 2.0], &device);
    let b = Tensor::<1>::from_data([3.0, 4.0], (&device, DType::F64));
    let sum = a + b;
}

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<1>::from_data([1.0, 2.0], &device);
    let b = Tensor::<1>::from_data([3.0, 4.0], (&device, DType::F64));
    let b = b.cast(a.dtype());
    let sum = a + b;
    // Check
    assert_eq!(sum.dtype(), DType::F32);
    assert_eq!(sum.try_into_vec_as::<f32>().unwrap(), [4.0, 6.0]);
}
