//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::DType;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::zeros([2, 2], (&device, DType::Flex32));
    let sums = x.clone().sum_dim(1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::zeros([2, 2], (&device, DType::F32));
    let sums = x.clone().sum_dim(1);
    // Check
    assert_eq!(sums.into_data().to_vec::<f32>().unwrap(), [0.0, 0.0]);
}
