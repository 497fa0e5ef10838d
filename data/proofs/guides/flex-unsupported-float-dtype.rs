//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::DType;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::zeros([2, 2], (&device, DType::Flex32));
    let sums = x.clone().sum_dim(1);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::zeros([2, 2], (&device, DType::F32));
    let sums = x.clone().sum_dim(1);
    // Check
    use burn::tensor::{module::max_pool2d_with_indices, ops::MaxPoolOptions};
    let values = |x: Tensor<2>| x.try_into_vec_as::<f32>().unwrap();
    assert_eq!(values(sums), [0.0, 0.0]);
    let x = x + Tensor::<2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    assert_eq!(values(x.clone().sum_dim(1)), [3.0, 7.0]);
    assert_eq!(values(x.clone().mean_dim(1)), [1.5, 3.5]);
    assert_eq!(values(x.clone().cumprod(1)), [1.0, 2.0, 3.0, 12.0]);
    let (max, index) = max_pool2d_with_indices(x.unsqueeze(), MaxPoolOptions::new([2, 2]));
    assert_eq!(max.into_scalar::<f32>(), 4.0);
    assert_eq!(index.into_scalar::<i64>(), 3);
}
