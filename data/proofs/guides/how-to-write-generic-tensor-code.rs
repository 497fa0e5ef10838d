//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::kind::Numeric;

    fn double<const D: usize, K: Numeric>(x: Tensor<D, K>) -> Tensor<D, K> {
        x * 2
    }

    let device = Device::flex();
    let floats = double(Tensor::<2>::ones([1, 2], &device));
    let integers = double(Tensor::<1, Int>::ones([3], &device));
    // Check
    assert_eq!(floats.try_into_vec_as::<f32>().unwrap(), [2.0, 2.0]);
    assert_eq!(integers.try_into_vec_as::<i64>().unwrap(), [2, 2, 2]);
}
