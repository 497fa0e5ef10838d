//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::DType;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let a = Tensor::<B, 1>::from_data([1.0, 2.0], &device);
    let b = Tensor::<B, 1>::from_data([3.0, 4.0], (&device, DType::F64));
    let sum = a + b;
}

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 1>::from_data([1.0, 2.0], &device);
    let b = Tensor::<B, 1>::from_data([3.0, 4.0], (&device, DType::F64));
    let b = b.cast(a.dtype());
    let sum = a + b;
    // Check
    assert_eq!(sum.into_data().to_vec::<f32>().unwrap(), [4.0, 6.0]);
}
