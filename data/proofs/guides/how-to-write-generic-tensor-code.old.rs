//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::{Element, Numeric};

    fn double<B: Backend, const D: usize, K: Numeric<B>>(x: Tensor<B, D, K>) -> Tensor<B, D, K>
    where
        K::Elem: Element,
    {
        x * 2
    }

    let device = Default::default();
    let floats = double(Tensor::<B, 2>::ones([1, 2], &device));
    let integers = double(Tensor::<B, 1, Int>::ones([3], &device));
    // Check
    assert_eq!(floats.into_data().to_vec::<f32>().unwrap(), [2.0, 2.0]);
    assert_eq!(integers.into_data().to_vec::<i64>().unwrap(), [2, 2, 2]);
}
