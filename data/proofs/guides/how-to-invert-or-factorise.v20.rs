//! burn: >=0.19, <0.21
//! solution: 4

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::linalg;

    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[4.0, 1.0], [2.0, 3.0]], &device);
    let (factors, permutation) = linalg::lu_decomposition(a);
    // Check
    assert_eq!(factors.into_data().to_vec::<f32>().unwrap(), [4.0, 1.0, 0.5, 2.5]);
    assert_eq!(permutation.into_data().to_vec::<i64>().unwrap(), [0, 1]);
}
